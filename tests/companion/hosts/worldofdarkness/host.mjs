// A stand-in that writes damage as WoD20 7.2.5 does: the whole actor, and then the whole actor again with its wound level.
const LEVELS = ["bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated"];

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    soak(harm, levelsLeft) {
      if (levelsLeft === 0) return undefined;
      const data = this.toObject();
      data.system.health.damage[harm] += levelsLeft;
      data.system.settings.isupdated = false;
      return this.update(data);
    }

    async _onUpdate(changed, options, userId) {
      super._onUpdate(changed, options, userId);
      if (userId !== game.user.id || this.system.settings?.isupdated !== false) return;
      const data = await Promise.resolve(this.toObject());
      const { health, settings } = data.system;
      const boxes = LEVELS.flatMap((level) => Array(health[level].total).fill(health[level].label));
      health.damage.woundlevel =
        boxes[health.damage.bashing + health.damage.lethal + health.damage.aggravated - 1] ?? "";
      settings.isupdated = true;
      await this.update(data);
    }
  };
});
