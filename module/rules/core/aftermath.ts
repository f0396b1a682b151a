import { legBearing } from "../legs/bearing.ts";
import { type Creature, depthOf, has, isHelpless, type RuleTypes } from "./creature.ts";
import type { Play, Script } from "./play.ts";
import type { RuleSet } from "./rule-set.ts";
import { about, text } from "./text.ts";

/** Takes a creature off its feet, or out of the saddle and onto the ground. */
export function fell(play: Play, who: string): void {
  if (play.creature(who).saddle) play.cause({ kind: "dismount", who });
  play.cause({ kind: "posture", who, posture: "prone" });
}

interface AftermathPlay<K extends RuleTypes> extends Play<K> {
  readonly outcome: unknown;
  readonly consequences: readonly { who: string }[];
  remembered(id: string): Creature<K> | null;
}

/** A wound that was worked out before a prompt may add up with one that was dealt while it waited. */
function addUp<K extends RuleTypes>(play: AftermathPlay<K>, { incapacity }: RuleSet<K>, who: string): void {
  const [found, creature] = [play.remembered(who), play.creature(who)];
  const condition = incapacity?.(creature.stats);
  if (
    found &&
    condition &&
    condition !== incapacity?.(found.stats) &&
    !has(creature, condition) &&
    !has(creature, "dead")
  )
    play.cause({ kind: "condition", who, condition, active: true });
}

function giveWay(play: AftermathPlay<RuleTypes>, who: string): void {
  const creature = play.creature(who);
  if (isHelpless(creature) && creature.posture !== "prone") return fell(play, who);
  if (creature.saddle) return;
  const { posture, permanent } = legBearing(creature);
  if (depthOf(posture) <= depthOf(creature.posture)) return;
  play.cause({ kind: "posture", who, posture });
  const lasting = text(permanent ? "legs.forGood" : "legs.forNow");
  const said = about(who, posture === "kneeling" ? "legs.kneels" : "legs.falls", { lasting });
  play.headline({ text: said, tone: "bad" });
}

function* aftermathFor<K extends RuleTypes>(play: AftermathPlay<K>, ruleSet: RuleSet<K>, who: string): Script {
  addUp(play, ruleSet, who);
  if (!(ruleSet.guest && isHelpless(play.creature(who)))) giveWay(play, who);
  const { saddle, rider, posture } = play.creature(who);
  if (saddle && posture === "prone") {
    play.cause({ kind: "dismount", who });
    if (!play.outcome) play.headline({ text: about(who, "shared.unhorsed"), tone: "bad" });
  }
  if (rider !== undefined && posture === "prone" && play.exists(rider)) {
    if (ruleSet.mountDown) yield* ruleSet.mountDown(play, rider);
    if (play.creature(rider).saddle) {
      fell(play, rider);
      if (play.outcome) play.note({ text: about(rider, "shared.unhorsed") });
      else play.headline({ text: about(rider, "shared.unhorsed"), tone: "bad" });
    }
  }
  if (ruleSet.aftermath) yield* ruleSet.aftermath(play, who);
}

/** What follows in every rule set: the helpless drop, legs give way, and a mount that is down loses its rider. */
export function* aftermath<K extends RuleTypes>(
  play: AftermathPlay<K>,
  ruleSet: RuleSet<K>,
  also: string[] = [],
): Script {
  const done = new Set<string>();
  for (;;) {
    const who = [...also, ...play.consequences.map((consequence) => consequence.who)].find((id) => !done.has(id));
    if (who === undefined) return;
    done.add(who);
    if (play.exists(who)) yield* aftermathFor(play, ruleSet, who);
  }
}
