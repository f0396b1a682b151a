import { expect, test } from "vitest";
import { BLOW, impactTable } from "../../module/companion/rules/builders.ts";
import { gurpsRules } from "../../module/companion/rules/gurps.ts";
import { mayDeclare, objectionTo } from "../../module/flow/request/permission.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { actionsOf } from "../../module/rules/mechanics/shared-actions.ts";

const player = { isGM: false, owns: (_scene, token) => token === "own" };
const CASES = ["own>own", "own>other", "other>own", "other>other"];

function eventOf(who) {
  const [actor, target] = who.split(">");
  return { scene: "", actor, targets: [target] };
}

const allowed = (rules, id) => CASES.filter((who) => mayDeclare(player, actionsOf(rules)[id], eventOf(who)));
const grouped = (rules) => Object.entries(actionsOf(rules)).flatMap(([id, { together }]) => (together ? id : []));

function objection(rules, id) {
  const around = { creature: () => ({ round: 1 }) };
  return objectionTo(player, eventOf("own>other"), { action: actionsOf(rules)[id], preview: {} }, around)?.key;
}

test.each([impactRules, gritRules, groundRules])("in $id, each action says who may declare it", (rules) => {
  for (const id of ["attack", "shove", "mount", "firstAid"])
    expect(allowed(rules, id)).toEqual(["own>own", "own>other"]);
  for (const id of ["blow", "push"]) expect(allowed(rules, id)).toEqual(["own>own", "own>other", "other>own"]);
  for (const id of ["callCheck", "callRoll", "longRest"]) expect(allowed(rules, id)).toEqual(["own>own", "other>own"]);
  expect(allowed(rules, "oppose")).toEqual(["own>own"]);
  expect([objection(rules, "blow"), objection(rules, "push")]).toEqual(["refusal.freeBlow", "push.freePush"]);
  expect(grouped(rules)).toEqual(["attack", "shove", "stand"]);
});

test("a player may take GURPS's knockback from anybody", () => {
  expect(allowed(gurpsRules, "knockback")).toContain("other>own");
});

test("an adapter's action is what its id usually is, unless it says otherwise", () => {
  const bare = { label: "x", icon: "", targets: "one" };
  const actions = { blow: bare, shove: bare, push: bare, ram: BLOW, callCheck: { ...bare, declaredBy: "actor" } };
  const rules = impactTable({ id: "starfall", actions });
  expect(allowed(rules, "blow")).toContain("other>own");
  for (const id of ["ram", "callCheck"]) expect(allowed(rules, id)).toEqual(["own>own", "own>other"]);
  expect([objection(rules, "blow"), objection(rules, "push")]).toEqual([undefined, "push.freePush"]);
  expect(grouped(rules)).toEqual(["shove", "stand"]);
  expect(rules.actions.shove.offered).toBeUndefined();
});
