// A stand-in that fires the damage hooks of dnd5e 5.3.3, in its order and with its shapes.
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    prepareDerivedData() {
      super.prepareDerivedData();
      for (const skill of Object.values(this.system.skills ?? {})) skill.total = skill.mod + skill.bonus;
      const { ci } = this.system.traits ?? {};
      if (ci) ci.value = new Set(ci.value);
    }

    /** Also what a preview calls. The parts are changed in place after the first hook has seen them. */
    calculateDamage(given, options = {}) {
      const parts = Object.assign(
        given.map((part) => ({ ...part })),
        { amount: 0 },
      );
      if (Hooks.call("dnd5e.preCalculateDamage", this, parts, options) === false) return false;
      const { dr, di } = this.system.traits;
      for (const part of parts) {
        const share = di.value.includes(part.type) ? 0 : dr.value.includes(part.type) ? 0.5 : 1;
        part.value = Math.trunc(part.value * (options.multiplier ?? 1) * share) * (part.type === "healing" ? -1 : 1);
        parts.amount += part.value;
      }
      return Hooks.call("dnd5e.calculateDamage", this, parts, options) !== false && parts;
    }

    async applyDamage(given, options = {}) {
      const parts = this.calculateDamage(typeof given === "number" ? [{ value: given }] : given, options);
      if (!parts) return this;
      const { value, max } = this.system.attributes.hp;
      const updates = { "system.attributes.hp.value": Math.max(0, Math.min(max, value - parts.amount)) };
      if (Hooks.call("dnd5e.preApplyDamage", this, parts.amount, updates, options) === false) return this;
      await this.update(updates);
      Hooks.callAll("dnd5e.applyDamage", this, parts.amount, options);
      return this;
    }

    modifyTokenAttribute(_attribute, value, isDelta) {
      return this.applyDamage(isDelta ? -value : this.system.attributes.hp.value - value, { isDelta });
    }
  };
  CONFIG.Token.movement.actions.walk.getCostFunction = () => (cost) => cost;
});

Hooks.once("i18nInit", () => {
  CONFIG.statusEffects = ["dead", "prone", "unconscious"].map((id) => ({
    id,
    _id: `dnd5e${id}`.padEnd(16, "0"),
    name: `The host's ${id}`,
    img: `icons/svg/${{ dead: "skull", prone: "falling" }[id] ?? id}.svg`,
  }));
});
