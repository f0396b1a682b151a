// Wound: 2 lethal levels after soak
for (const { actor } of targets) await actor.soak("lethal", 2);
ui.notifications.info(
  targets.map(({ name, actor }) => `${name}: ${actor.system.health.damage.lethal} lethal`).join(", "),
);
