// A stand-in that fires the hooks of dnd5e 5.3.3, in its order and with its shapes.
const staticId = (id) => `dnd5e${id}`.padEnd(16, "0");
const SIZES = ["tiny", "sm", "med", "lg", "huge", "grg"];

function actorClass(Base) {
  return class extends Base {
    prepareDerivedData() {
      super.prepareDerivedData();
      for (const skill of Object.values(this.system.skills ?? {})) skill.total = skill.mod + skill.bonus;
      const { ci } = this.system.traits ?? {};
      if (!ci) return;
      ci.value = new Set(ci.value);
      for (const condition of ci.value) this.statuses.delete(condition);
    }

    /** Exhaustion is in no skill's total. It joins a roll as it is made, and only under the 2024 rules. */
    addRollExhaustion(parts, data) {
      const level = this.system.attributes.exhaustion;
      if (!level || game.settings.get("dnd5e", "rulesVersion") !== "modern") return;
      parts.push("@exhaustion");
      data.exhaustion = -2 * level;
    }

    /** Also what a preview calls. The parts are changed in place after the first hook has seen them. */
    calculateDamage(given, options = {}) {
      const parts = Object.assign(
        given.map((part) => ({ ...part })),
        { amount: 0, temp: 0 },
      );
      if (Hooks.call("dnd5e.preCalculateDamage", this, parts, options) === false) return false;
      const { dr, di } = this.system.traits;
      for (const part of parts) {
        const share = di.value.includes(part.type) ? 0 : dr.value.includes(part.type) ? 0.5 : 1;
        part.value = Math.trunc(part.value * (options.multiplier ?? 1) * share) * (part.type === "healing" ? -1 : 1);
        parts[part.type === "temphp" ? "temp" : "amount"] += part.value;
      }
      return Hooks.call("dnd5e.calculateDamage", this, parts, options) !== false && parts;
    }

    async applyDamage(given, options = {}) {
      const { hp } = this.system.attributes;
      if (!hp) return this;
      const parts = this.calculateDamage(typeof given === "number" ? [{ value: given }] : given, options);
      if (!parts) return this;
      const absorbed = Math.max(0, Math.min(hp.temp, parts.amount));
      const updates = {
        "system.attributes.hp.temp": Math.max(hp.temp - absorbed, parts.temp),
        "system.attributes.hp.value": Math.max(0, Math.min(hp.max, hp.value - parts.amount + absorbed)),
      };
      if (Hooks.call("dnd5e.preApplyDamage", this, parts.amount, updates, options) === false) return this;
      await this.update(updates);
      Hooks.callAll("dnd5e.applyDamage", this, parts.amount, options);
      return this;
    }

    modifyTokenAttribute(_attribute, value, isDelta) {
      const { hp } = this.system.attributes;
      return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
    }
  };
}

function messageClass(Base) {
  return class extends Base {
    /** The real one finds it on the item, by the uuid in the same flag. */
    getAssociatedActivity() {
      return this.flags.dnd5e?.activity;
    }
  };
}

function overlap(a, b) {
  const shares = (axis, span) => a[axis] < b[axis] + b[span] * 100 && b[axis] < a[axis] + a[span] * 100;
  return shares("x", "width") && shares("y", "height");
}

/** A creature of another disposition and about the same size is in the way, unless a hook's listener takes it out. */
function isBlocked(token, { x, y }) {
  const sizeOf = ({ actor }) => SIZES.indexOf(actor.system.traits.size);
  const place = { ...token._source, x, y };
  const others = token.parent.tokens.filter(
    (other) =>
      other.actor.system.skills &&
      other.disposition !== token.disposition &&
      Math.abs(sizeOf(other) - sizeOf(token)) < 2 &&
      overlap(place, other._source),
  );
  const found = new Set(others.map((other) => other.object));
  const space = { i: Math.floor(y / 100), j: Math.floor(x / 100), k: 0 };
  Hooks.callAll("dnd5e.determineOccupiedGridSpaceBlocking", space, token.object, { preview: false }, found);
  return found.size > 0;
}

Hooks.once("init", () => {
  game.settings.register("dnd5e", "rulesVersion", { scope: "world", config: false, type: String, default: "modern" });
  CONFIG.Actor.documentClass = actorClass(CONFIG.Actor.documentClass);
  CONFIG.ChatMessage.documentClass = messageClass(CONFIG.ChatMessage.documentClass);
  CONFIG.Token.movement.actions.walk.getCostFunction = () => (cost) => cost;
});

Hooks.once("i18nInit", () => {
  CONFIG.statusEffects = ["dead", "prone", "unconscious"].map((id) => ({
    id,
    _id: staticId(id),
    name: `The host's ${id}`,
    img: `icons/svg/${{ dead: "skull", prone: "falling" }[id] ?? id}.svg`,
  }));
});

Hooks.on("preMoveToken", (token, { passed }, { movement }) => {
  const { ignoreTokens = false } = movement?.[token.id]?.constrainOptions ?? {};
  return ignoreTokens || !passed.waypoints.some((place) => isBlocked(token, place));
});

// Prone rides along with unconscious, as an effect of its own.
Hooks.on("createActiveEffect", ({ statuses, parent }, _options, userId) => {
  if (userId === game.user.id && statuses.has("unconscious")) void parent.toggleStatusEffect("prone", { active: true });
});
