// The made-up game system of the manual's example. A listener that returns false stops its damage.
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    async takeDamage(amount, { kind = "kinetic", source } = {}) {
      if (Hooks.call("starfall.takeDamage", this, { amount, kind, source }) === false) return;
      await this.update({ "system.health.value": this.system.health.value - amount });
    }
  };
});
