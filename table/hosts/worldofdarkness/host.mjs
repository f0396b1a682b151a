// A stand-in that writes damage as WoD20 7.2.5 does: the whole actor at once. For the older actor types, the tab of
// every owner then writes the whole actor again, with its wound level.
const LEVELS = ["bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated"];

function setWoundLevel({ health }) {
  const boxes = LEVELS.flatMap((level) => Array(health[level].total).fill(health[level].label));
  health.damage.woundlevel = boxes[health.damage.bashing + health.damage.lethal + health.damage.aggravated - 1] ?? "";
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    /** A `PC` lists its ability items here, each as a whole item. */
    prepareDerivedData() {
      super.prepareDerivedData();
      if (this.type !== "PC") return;
      const abilities = this.items.filter(({ type }) => type === "Ability");
      this.system.abilities = Object.fromEntries(abilities.map((item) => [item.system.id, item.toObject()]));
      if (this.isOwner) setWoundLevel(this.system);
    }

    soak(harm, levelsLeft) {
      if (levelsLeft === 0) return undefined;
      const data = this.toObject();
      data.system.health.damage[harm] += levelsLeft;
      data.system.settings.isupdated = false;
      return this.update(data);
    }

    async _onUpdate(changed, options, userId) {
      super._onUpdate(changed, options, userId);
      if (this.type === "PC" || !this.isOwner || this.system.settings?.isupdated !== false) return;
      const data = await Promise.resolve(this.toObject());
      setWoundLevel(data.system);
      data.system.settings.isupdated = true;
      await this.update(data);
    }
  };
});
