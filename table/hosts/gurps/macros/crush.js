// Crush for 20
for (const { actor } of targets) {
  const hit = { attacker: token.actor.id, damage: 20, damageType: "cr" };
  await new GURPS.ApplyDamageDialog(actor, hit).submitInjuryApply({}, false, true);
}
