import { describe, expect, test } from "vitest";
import { cardsOf, openFight, recordOf, statusesOf } from "../support/fight.js";

const PICTURE = "icons/svg/skull.svg";
const looks = ({ name, texture, width, height }) => [name, texture.src, width, height];

describe.each([13, 14])("as v%i", (generation) => {
  test("a new name, portrait and size reach the prototype, and each token that still had the old ones", async () => {
    const { gm, run } = await openFight({ generation });
    const base = gm.game.actors.getName("Skeleton");
    const [plain, named, own] = [0, 1, 2].map((index) => gm.token("Skeleton", index));
    await run(named.update({ name: "Stranger", texture: { src: "icons/svg/eye.svg" }, width: 0.5, height: 0.5 }));
    await run(own.actor.update({ name: "Rattles", "system.body.size": "large" }));
    expect(looks(own._source)).toEqual(["Rattles", base.img, 2, 2]);

    await run(base.update({ name: "Bones", img: PICTURE, "system.body.size": "huge" }));
    expect([base._source.prototypeToken, plain._source, named._source, own._source].map(looks)).toEqual([
      ["Bones", PICTURE, 3, 3],
      ["Bones", PICTURE, 3, 3],
      ["Stranger", "icons/svg/eye.svg", 0.5, 0.5],
      ["Rattles", PICTURE, 2, 2],
    ]);
  });

  test("a player's renamed character is renamed on the board; a prototype's own name stays", async () => {
    const { gm, run, join } = await openFight({ generation });
    const token = (await join("player1")).token("Brannoc");
    await run(token.actor.update({ name: "Bran", "prototypeToken.name": "The axeman" }));
    await run(token.actor.update({ name: "Brian" }));
    expect([gm.canvas.scene.tokens.get(token.id).name, token.actor.prototypeToken.name]).toEqual([
      "Brian",
      "The axeman",
    ]);
  });

  test("a creature that is made huge has a huge token, unless it brings its own", async () => {
    const { gm, run } = await openFight({ generation });
    const data = { name: "Ogre", type: "npc", system: { body: { size: "huge" } } };
    const widthOf = async (more) =>
      (await run(gm.Actor.implementation.create({ ...data, ...more }))).prototypeToken.width;
    expect([await widthOf({}), await widthOf({ prototypeToken: { width: 2, height: 2 } })]).toEqual([3, 2]);
  });

  test("an actor in the sidebar acts through its one token, or the selected one", async () => {
    const { gm, run } = await openFight({ generation });
    const perform = (name, request) =>
      run(gm.game.footing.perform({ actor: gm.game.actors.getName(name), skipDialog: true, ...request }));
    const second = gm.token("Skeleton", 1);
    await run(second.actor.toggleStatusEffect("prone", { active: true }));
    await perform("Skeleton", { action: "stand" });
    expect(gm.notifications.at(-1).message).toContain("select the one that you mean");
    gm.control(second);
    await perform("Skeleton", { action: "stand" });
    expect(statusesOf(second)).toEqual([]);

    const club = gm.token("Troll").actor.items.getName("Great club");
    await run(club.update({ name: "Its own club" }));
    gm.target(gm.token("Skeleton"));
    await perform("Troll", { action: "attack", item: club.id });
    expect(recordOf(cardsOf(gm).at(-1)).event).toMatchObject({
      actor: gm.token("Troll").id,
      weapon: { name: "Its own club" },
    });
  });
});

test("a new actor's token stays upright, and on v14 is as tall as its size", async () => {
  const { gm, run } = await openFight({ generation: 14 });
  const giant = await run(gm.Actor.create({ name: "Giant", type: "npc", system: { body: { size: "huge" } } }));
  expect(giant.toObject().prototypeToken).toMatchObject({ lockRotation: true, width: 3, depth: 3 });
  const troll = gm.token("Troll");
  expect(troll._source.depth).toBe(2);
  await run(troll.actor.update({ "system.body.size": "human" }));
  expect(troll._source.depth).toBe(1);
});
