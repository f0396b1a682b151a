// A stand-in with the shape of Pathfinder 2e: conditions are items that `actor.statuses` does not list, a check's
// message holds its context, and a reroll deletes that message and posts another. The test gives the outcome.
function post(speaker, context) {
  return ChatMessage.create({ speaker, content: `${context.title}: ${context.outcome}`, flags: { pf2e: { context } } });
}

function rollAction(action, token, target, outcome) {
  const named = (each) => (each ? { actor: each.actor.uuid, token: each.uuid } : null);
  return post(
    { scene: token.parent.id, token: token.id, actor: token.actorId, alias: token.name },
    {
      type: "skill-check",
      title: action,
      options: [`action:${action}`, "attack"],
      origin: named(token),
      target: named(target),
      isReroll: false,
      outcome: target ? outcome : null,
    },
  );
}

async function reroll(message, outcome) {
  await message.delete();
  return post(message.speaker, { ...message.flags.pf2e.context, isReroll: true, outcome });
}

Hooks.once("init", () => {
  game.pf2e = { rollAction, reroll };
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    get saves() {
      return this.system.saves && { reflex: { mod: this.system.saves.reflex.value } };
    }

    getCondition(slug) {
      const item = this.items.find(({ type, system }) => type === "condition" && system.slug === slug);
      const appliedBy = this.items.get(item?.flags.pf2e?.grantedBy?.id);
      return item ? { item, appliedBy, isLocked: !!appliedBy } : null;
    }

    hasCondition(slug) {
      return !!this.getCondition(slug);
    }

    isImmuneTo(slug) {
      return this.system.attributes.immunities.some(({ type }) => type === slug);
    }

    async toggleCondition(slug, { active = !this.hasCondition(slug) } = {}) {
      const present = this.getCondition(slug);
      if (active && !present && !this.isImmuneTo(slug))
        await this.createEmbeddedDocuments("Item", [{ name: slug, type: "condition", system: { slug } }]);
      if (!active && present && !present.isLocked) await present.item.delete();
    }
  };
});
