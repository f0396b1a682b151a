// Stab the leg for 12
for (const { actor } of targets) {
  const hit = { attacker: token.actor.id, damage: 12, damageType: "imp", hitlocation: "Left Leg" };
  await new GURPS.ApplyDamageDialog(actor, hit).submitInjuryApply({}, false, true);
}
