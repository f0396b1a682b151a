import { creatureOf } from "../foundry/actors/creatures.ts";
import { BY_WRITER } from "../foundry/actors/crossed-updates.ts";
import { activeRuleSet, packageUrl } from "../foundry/package.ts";
import { houseOf } from "../foundry/settings.ts";
import { warn } from "../foundry/i18n.ts";
import { readNumber } from "../rules/engine/field.ts";
import { isEqual } from "../rules/util/paths.ts";
import { text } from "../rules/engine/text.ts";
import { activePresentation } from "./active.ts";
import { ACTOR_TYPES, ITEM_TYPES } from "./data/sections.ts";
import { save } from "./data/stored.ts";
import { effective, effectiveStats } from "./effects/effective.ts";
import { forEachOf } from "./entries.ts";
import { limitHeirs, limitsOnCreate, limitsOnUpdate } from "./limits.ts";
import { BARS, type BarName } from "./presentation.ts";
import { cellsFor, dimensions, following, type Looks, looksOf, updatePlacedTokens } from "./token-looks.ts";

/** The option of an update that holds, by actor id, how the actor looked before. */
const FORMER_LOOKS = "footingFormerLooks";

const MOST_POINTS = 200;

function tokenDefaults(isCharacter: boolean, cells: number): object {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actorLink: isCharacter,
    ...dimensions(cells),
    // The pictures are upright portraits, and one that has turned to face its walk looks fallen.
    lockRotation: true,
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    sight: { enabled: isCharacter },
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    bar1: { attribute: "health" },
    bar2: { attribute: "actionPoints" },
  };
}

/** A bar is derived, so an edit of it is turned into a change of the stats behind it. */
async function editBar(actor: Actor.Implementation, bar: BarName, typed: number, isDelta: boolean): Promise<void> {
  const shown = activePresentation();
  const stats = effectiveStats(effective(actor), shown.rules.id);
  const house = houseOf(shown.rules);
  const { value, max } = shown.bars(stats, house)[bar];
  const wanted = readNumber(typed, text(`sheet.${bar}`), { min: -1e6, max: 1e6 }) + (isDelta ? value : 0);
  // The data is held to its own limits, which for points depend on who types.
  const held = Math.min(Math.max(wanted, 0), bar === "actionPoints" ? MOST_POINTS : max);
  if (held !== value) await save(actor, shown.editBar(bar, held, stats, house), `system.${shown.rules.id}.`);
}

class FootingActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = ACTOR_TYPES.find((known) => known === (data?.type as string));
    if (!type) return super.getDefaultArtwork(data);
    const img = packageUrl(`assets/tokens/${type}.svg`);
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    // What a copy or an import brings along stands.
    const prototypeToken = foundry.utils.mergeObject(
      tokenDefaults((this.type as string) === "character", cellsFor(looksOf(this).size)),
      args[0].prototypeToken ?? {},
    );
    this.updateSource({ prototypeToken, system: limitsOnCreate(this, args[0].system ?? {}) });
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    if (changes.system && !(BY_WRITER in options))
      foundry.utils.mergeObject(changes.system, limitsOnUpdate(this, changes.system));
    const [before, after] = [looksOf(this), looksOf(this, changes)];
    if (!this.pack && !isEqual(before, after))
      Reflect.set(options, FORMER_LOOKS, { ...Reflect.get(options, FORMER_LOOKS), [this.id ?? ""]: before });
    const prototypeToken = this.isToken ? {} : following(this._source.prototypeToken, before, after);
    // What the update itself says of the prototype stands.
    if (Object.keys(prototypeToken).length > 0)
      changes.prototypeToken = foundry.utils.mergeObject(prototypeToken, changes.prototypeToken ?? {});
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options, userId] = args;
    if (userId !== game.user.id) return;
    if (changes.system && !(BY_WRITER in options)) limitHeirs(this, changes.system).catch(warn);
    const before: Looks | undefined = Reflect.get(options, FORMER_LOOKS)?.[this.id ?? ""];
    if (before) updatePlacedTokens(this, before).catch(warn);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const bar = BARS.find((name) => name === attribute);
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editBar(this, bar, value, isDelta).catch(warn);
    return this;
  }
}

class FootingItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = ITEM_TYPES.find((known) => known === (data.type as string));
    return type ? { img: packageUrl(`assets/items/${type}.svg`) } : super.getDefaultArtwork(data);
  }
}

class FootingCombatant extends Combatant {
  override getInitiativeRoll(formula?: string): Roll {
    const ruleSet = activeRuleSet();
    const subject = this.token ?? this.actor;
    const creature = subject && creatureOf(subject, ruleSet);
    const own = creature && ruleSet.initiative?.(creature, houseOf(ruleSet));
    return super.getInitiativeRoll(formula || own || "0");
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FootingActor as unknown as typeof Actor;
  CONFIG.Item.documentClass = FootingItem as unknown as typeof Item;
  CONFIG.Combatant.documentClass = FootingCombatant as unknown as typeof Combatant;
  CONFIG.Actor.trackableAttributes = forEachOf(ACTOR_TYPES, () => ({ bar: [...BARS], value: [] }));
}
