import { publish } from "../foundry/api.ts";
import { definePackage } from "../foundry/package.ts";
import { registerFooting } from "../foundry/register.ts";
import { translate } from "../foundry/i18n.ts";
import { text } from "../rules/core/text.ts";
import { resolveBlow } from "../ui/apply-blow.ts";
import { registerInterface } from "../ui/register.ts";
import { controlledToken } from "../ui/tokens.ts";
import { MODULE_ID } from "./adapter.ts";
import { activeAdapter, adapters, registerChoice } from "./choice.ts";
import { factsOf } from "./facts.ts";
import { registerFormulaForm } from "./generic/formula-form.ts";
import { registerNotice } from "./notice.ts";

function stayIdle(): void {
  Hooks.once("ready", () => {
    if (game.user.isGM) ui.notifications.info(translate(text("companion.idle")));
  });
}

function start(): void {
  const all = adapters();
  definePackage({
    id: MODULE_ID,
    kind: "module",
    dataPath: `flags.${MODULE_ID}`,
    ruleSets: all.map(({ rules }) => rules),
    activeRuleSet: () => activeAdapter().rules,
    readActor: (actor, ruleSet) => factsOf(actor, all.find(({ rules }) => rules === ruleSet) ?? activeAdapter()),
    isPlayerCharacter: (actor) => activeAdapter().isPlayerCharacter(actor),
    // A game system may well have a "pinned" or "shaken" that means something else.
    statusIds: {
      kneeling: "oneKnee",
      astride: "footingAstride",
      pinned: "footingPinned",
      reeling: "footingReeling",
      shaken: "footingShaken",
    },
    addedStatuses: ["prone", "kneeling", ...all.flatMap(({ statuses = [] }) => statuses)],
  });
  registerNotice();
  registerChoice();
  for (const adapter of all) adapter.listen?.();
  registerFooting();
  registerInterface();
  registerFormulaForm();
  publish({ resolveBlow: () => resolveBlow({ attackers: [controlledToken()] }) });
}

Hooks.once("init", () => (game.system.id === "footing" ? stayIdle() : start()));
