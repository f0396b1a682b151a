const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** An effect's data as the tab's version of Foundry stores it. A change is `[key, value, type, priority]`. */
export function effectData(tab, name, changes, { rounds, seconds, ...rest } = {}) {
  const rows = changes.map(([key, value, type = "add", priority]) => ({ key, value: `${value}`, type, priority }));
  if (tab.game.release.generation < 14) {
    const old = rows.map(({ type, ...row }) => ({ ...row, mode: MODES.indexOf(type) }));
    return { name, changes: old, duration: { rounds, seconds }, ...rest };
  }
  const duration = { value: rounds ?? seconds, units: rounds ? "rounds" : "seconds" };
  return { name, system: { changes: rows }, duration, ...rest };
}

export async function addEffect({ gm, run }, bearer, ...effect) {
  const [made] = await run(bearer.createEmbeddedDocuments("ActiveEffect", [effectData(gm, ...effect)]));
  return made;
}

/** Gives the actor a piece of gear with one effect. */
export async function addGear({ gm, run }, actor, name, changes) {
  const item = { name, type: "gear", effects: [effectData(gm, name, changes)] };
  const [made] = await run(actor.createEmbeddedDocuments("Item", [item]));
  return made;
}
