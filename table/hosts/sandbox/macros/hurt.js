// Hurt: 14 off health
for (const { actor } of targets) await actor.update({ "system.health.value": actor.system.health.value - 14 });
