import { definePackage } from "../foundry/package.ts";
import { activePresentation, registerRuleSetSetting } from "./active.ts";
import { registerDataModels } from "./data/models.ts";
import { readActor } from "./read-actor.ts";
import { PRESENTATIONS } from "./rule-sets.ts";

Hooks.once("init", () => {
  definePackage({
    id: "footing",
    kind: "system",
    dataPath: "system",
    ruleSets: Object.fromEntries(Object.entries(PRESENTATIONS).map(([id, { rules }]) => [id, rules])),
    activeRuleSet: () => activePresentation().rules,
    readActor,
    isPlayerCharacter: (actor) => (actor.type as string) === "character",
    statusIds: { kneeling: "oneKnee" },
  });
  registerRuleSetSetting(() => {});
  registerDataModels();
});
