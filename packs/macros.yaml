Heavy blow:
  icon: club
  command: |
    // A blunt blow of 12 to the chest, from the selected token to each targeted one. Change the numbers to taste.
    const attacker = canvas.tokens.controlled[0]?.document;
    const targets = [...game.user.targets].map((token) => token.document);
    if (!attacker || targets.length === 0) return ui.notifications.warn(game.i18n.localize("FOOTING.macro.selectAndTarget"));
    try {
      for (const target of targets) {
        await game.footing.blow({ attacker, target, damage: 12, damageType: "blunt", location: "chest" });
      }
    } catch (error) {
      ui.notifications.warn(error.message);
    }

Undo the last card:
  icon: undo
  command: |
    const card = game.messages.contents.findLast((message) => message.flags.footing?.card?.state === "applied");
    if (!card) return ui.notifications.warn(game.i18n.localize("FOOTING.macro.nothingToUndo"));
    try {
      await game.footing.undo(card);
    } catch (error) {
      ui.notifications.warn(error.message);
    }
