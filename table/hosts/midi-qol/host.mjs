// midi-qol's way to apply damage: it is worked out in the attacker's tab, and written by a GM, who fires dnd5e's hook
// with a copy of the options. Actor#applyDamage is never called.
const CHANNEL = "module.midi-qol";

async function write({ actorUuid, hitPoints, amount, options }) {
  const actor = fromUuidSync(actorUuid);
  const updates = { "system.attributes.hp.value": hitPoints };
  if (Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options) === false) return;
  await actor.update(updates);
  Hooks.call("dnd5e.applyDamage", actor, amount, options);
}

const asGM = (data) => (game.user.isGM ? write(structuredClone(data)) : game.socket.emit(CHANNEL, data));

function damageItemFor({ actor, uuid }, rawDamageDetail, { actor: source }) {
  const midi = { sourceActorUuid: source.uuid, targetUuid: uuid, isHit: true, saved: false, saveMultiplier: 1 };
  const calcDamageOptions = { multiplier: 1, midi };
  const damageDetail = actor.calculateDamage(rawDamageDetail, calcDamageOptions);
  const oldHP = actor.system.attributes.hp.value;
  const hpDamage = Math.min(oldHP, damageDetail.amount);
  const sums = { oldHP, newHP: oldHP - hpDamage, hpDamage, tempDamage: 0 };
  return {
    actorUuid: actor.uuid,
    wasHit: true,
    saved: false,
    rawDamageDetail,
    damageDetail,
    calcDamageOptions,
    ...sums,
  };
}

globalThis.MidiQOL = {
  /** One use, on one card, in which every target is hit or fails its save. */
  async complete(activity, damages) {
    const { item } = activity;
    const card = await activity.use();
    const struck = new Set(game.user.targets);
    const attackRoll = { options: { mastery: item.system.masteryOptions?.[0].value } };
    const [token] = item.actor.getActiveTokens();
    const workflow = {
      item,
      activity,
      token,
      attackRoll,
      itemCardUuid: card.uuid,
      hitTargets: struck,
      failedSaves: struck,
    };
    workflow.damageList = [...struck].map((target) => {
      const damageItem = damageItemFor(target.document, damages, item);
      if (damageItem.hpDamage > 0) Hooks.callAll("midi-qol.isDamaged", target, { item, workflow, damageItem });
      return damageItem;
    });
    for (const { actorUuid, newHP, hpDamage, calcDamageOptions } of workflow.damageList)
      await asGM({ actorUuid, hitPoints: newHP, amount: hpDamage, options: calcDamageOptions });
    Hooks.callAll("midi-qol.RollComplete", workflow);
    return workflow;
  },

  /** The button on its damage card that takes the damage back. */
  async reverse({ damageList }) {
    for (const { actorUuid, oldHP, newHP } of damageList)
      await asGM({ actorUuid, hitPoints: oldHP, amount: oldHP - newHP, options: {} });
  },
};

Hooks.once("ready", () => game.socket.on(CHANNEL, (data) => game.users.activeGM?.isSelf && write(data)));
