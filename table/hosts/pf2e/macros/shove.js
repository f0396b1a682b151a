// Shove, a critical success
await game.pf2e.rollAction("shove", token.document, targets[0].document, "criticalSuccess");
