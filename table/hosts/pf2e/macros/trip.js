// Trip, a success
await game.pf2e.rollAction("trip", token.document, targets[0].document, "success");
