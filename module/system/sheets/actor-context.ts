import { creatureOf } from "../../foundry/actors/creatures.ts";
import { packageUrl } from "../../foundry/package.ts";
import { houseOf } from "../../foundry/settings.ts";
import { translate } from "../../foundry/i18n.ts";
import type { Body } from "../../rules/engine/creature.ts";
import { legsOf } from "../../rules/legs/bearing.ts";
import { activePresentation } from "../active.ts";
import { ACTOR_ENTRIES } from "../data/sections.ts";
import { type StoredActor, storedActor } from "../data/stored.ts";
import { effective } from "../effects/effective.ts";
import type { PartView } from "../presentation.ts";
import { actionButtons, observedWeapons, stateChips } from "./actions.ts";
import { effectsContext } from "./effects.ts";
import { figureContext } from "./figure.ts";
import { kitContext, traitRows } from "./kit.ts";
import { writingContext } from "./rich-text.ts";
import { Rows, localize } from "./rows.ts";
import { skillRows } from "./skills.ts";
import { defenceTiles, healthContext } from "./vitals.ts";

/** So many fit into the narrow column. */
const DEFENCES_BELOW_HEALTH = 3;

export interface Mode {
  editable: boolean;
  editing: boolean;
}

function bodyRows(rows: Rows, { legCount }: Body): object[] {
  const options = [2, 4].map((id) => ({ id, label: localize(`sheet.body.legs${id}`), selected: id === legCount }));
  return [
    rows.stat("body.size"),
    { ...rows.stat("body.legCount"), options },
    rows.stat("body.light"),
    rows.stat("body.immune"),
    rows.stat("body.flies"),
    rows.stat("body.minion"),
  ];
}

function build({ size, light, immune, flies, minion }: Body): string[] {
  const keys = [
    size !== "human" && `size.${size}`,
    light && "sheet.body.light",
    immune && "sheet.body.immune",
    flies && "sheet.body.flies",
    minion && "sheet.body.minion",
  ];
  return keys.flatMap((key) => (key ? localize(key) : []));
}

function experienceContext(rows: Rows, { experience: { earned, spent } }: StoredActor): object {
  return {
    rows: ["earned", "spent"].map((key) => rows.stat(`experience.${key}`, { live: true })),
    left: localize(`sheet.experience.${spent > earned ? "overspent" : "left"}`, { points: Math.abs(earned - spent) }),
  };
}

/** All of the sheet that can change without the actor changing: with targets, tokens or the combat. */
export function fightContext(actor: Actor.Implementation, mode: Mode): { part?: object; fight?: object } {
  const shown = activePresentation();
  const { rules } = shown;
  const creature = creatureOf(actor, rules);
  if (!creature || actor.limited) return {};
  const rows = new Rows(ACTOR_ENTRIES, storedActor(actor), mode, effective(actor).data);
  const view: PartView = {
    creature,
    house: houseOf(rules),
    editing: mode.editing,
    stat: (path, options) => rows.stat(`${rules.id}.${path}`, options),
    meter: (path, max) => rows.meter(`${rules.id}.${path}`, max),
    translate: (text) => translate(text),
  };
  const defences = defenceTiles(shown, view);
  return {
    fight: {
      chips: stateChips(creature),
      health: healthContext(shown, view),
      defences,
      defencesFit: defences.length <= DEFENCES_BELOW_HEALTH,
      toughness: mode.editing && shown.toughness.map((path) => view.stat(path)),
      effects: effectsContext(actor, mode),
      mayHeal: mode.editable && !mode.editing && creature.round === 0,
      ...(!mode.editing && (mode.editable ? actionButtons(actor) : observedWeapons(actor))),
    },
    part: shown.context(view),
  };
}

export async function actorContext(actor: Actor.Implementation, mode: Mode, part?: object): Promise<object> {
  const stored = storedActor(actor);
  const shown = activePresentation();
  const creature = creatureOf(actor);
  const face = { name: actor.name, img: actor.img };
  // The biography is left out of the limited view: a GM writes an NPC's secrets there.
  if (!creature || !part) return { ...face, limited: true };
  const rows = new Rows(ACTOR_ENTRIES, stored, mode);
  const draw = (tab: string): Promise<string> =>
    foundry.applications.handlebars.renderTemplate(packageUrl(`templates/${shown.rules.id}/${tab}.hbs`), {
      ...part,
      ...mode,
    });
  const isSaddled = actor.items.some(({ type }) => (type as string) === "saddle");
  const isLame = creature.body.spineHurt || legsOf(creature).some((parts) => parts.length > 0);
  return {
    ...face,
    kind: [game.i18n.localize(`TYPES.Actor.${actor.type}`), ...build(creature.body)].join(" · "),
    ruleSet: localize(`${shown.rules.id}.name`),
    writing: await writingContext(actor, mode.editing),
    bodyRows: bodyRows(rows, stored.body),
    figure: (isLame || mode.editing) && figureContext(creature, mode.editable && game.user.isGM, isSaddled),
    kit: kitContext(actor),
    ownSkills: skillRows(actor),
    mayCallRolls: game.user.isGM && mode.editable && !mode.editing,
    money: rows.stat("money", { live: true }),
    experience: (actor.type as string) === "character" && experienceContext(rows, stored),
    traits: await traitRows(actor),
    healthHtml: await draw("health"),
    skillsHtml: await draw("skills"),
  };
}
