// Ride the target, with Rideable
game.Rideable.Mount([token.document], targets[0].document);
