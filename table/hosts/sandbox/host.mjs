// It has no prone, and a "pinned" of its own.
Hooks.once("init", () => {
  CONFIG.statusEffects = [
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "pinned", name: "Pinned by gunfire", img: "icons/svg/target.svg" },
  ];
});
