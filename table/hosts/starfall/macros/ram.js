// Ram: 14 kinetic damage
for (const { actor } of targets) await actor.takeDamage(14, { source: token.document });
