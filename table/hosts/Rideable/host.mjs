// A stand-in that links, lifts and moves riders as Rideable 5.0.10 does with its default settings, for a GM.
const RIDING_HEIGHT = 5;
const MOUNTING_DISTANCE = 15;
const OWN_MOVE = { RidingMovement: true };

const flagOf = (token, name) => token.flags.Rideable?.[name];
const mark = (token, name, value) => token.setFlag("Rideable", name, value);
const riderIds = (mount) => flagOf(mount, "RidersFlag") ?? [];
const mountOf = (rider) => rider.parent.tokens.find((token) => riderIds(token).includes(rider.id));

/** Centred on the mount, whatever the grid. */
async function seatRiders(mount) {
  const { size } = mount.parent.grid;
  for (const rider of riderIds(mount).map((id) => mount.parent.tokens.get(id))) {
    const { x, y, elevation } = mount._source;
    if (rider.elevation !== elevation + RIDING_HEIGHT)
      await rider.update({ elevation: elevation + RIDING_HEIGHT }, { ...OWN_MOVE });
    const seat = { x: x + ((mount.width - rider.width) * size) / 2, y: y + ((mount.height - rider.height) * size) / 2 };
    await rider.move(seat, { ...OWN_MOVE, constrainOptions: { ignoreWalls: true, ignoreCost: true } });
  }
}

async function mountRider(rider, mount, options) {
  const { size, distance } = mount.parent.grid;
  const isNear = (Math.hypot(rider.x - mount.x, rider.y - mount.y) / size) * distance <= MOUNTING_DISTANCE;
  if (flagOf(rider, "RidingFlag") || flagOf(mount, "issetRideableFlag") === false) return;
  if (!isNear && !options.MountbyEnter) return;
  await mark(mount, "RidersFlag", [...riderIds(mount), rider.id]);
  await mark(rider, "RidingFlag", true);
  await mark(rider, "FamiliarRidingFlag", !!options.Familiar);
  await mark(rider, "GrappledFlag", !!options.Grappled);
  Hooks.callAll("Rideable.Mount", rider, mount, options);
  await seatRiders(mount);
}

async function unmountRider(rider) {
  const mount = mountOf(rider);
  if (!mount || flagOf(rider, "GrappledFlag")) return;
  await rider.update({ elevation: mount.elevation }, { ...OWN_MOVE });
  const others = riderIds(mount).filter((id) => id !== rider.id);
  await mark(mount, "RidersFlag", others);
  await mark(rider, "RidingFlag", false);
  Hooks.callAll("Rideable.UnMount", rider, mount, {});
}

Hooks.once("init", () => {
  game.Rideable = {
    Mount: ([rider], mount, options = {}) => void mountRider(rider, mount, options),
    UnMount: ([rider]) => void unmountRider(rider),
  };
});

Hooks.on("updateToken", (token, changes) => {
  if (game.user.isGM && ["x", "y", "elevation"].some((key) => key in changes)) void seatRiders(token);
});

Hooks.on("preUpdateToken", (token, changes, options) => {
  if (!flagOf(token, "RidingFlag") || options.RidingMovement) return;
  for (const key of ["x", "y", "elevation"]) delete changes[key];
});
