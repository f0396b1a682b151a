// A card of format 1 as one of format 2.
import type { Point } from "../../../rules/engine/creature.ts";
import { clone, valueAt } from "../../../rules/util/paths.ts";
import type { Text } from "../../../rules/engine/text.ts";
import { emptyTranscript, type Transcript } from "../../../rules/engine/transcript.ts";
import { type Change, merged, operationFor } from "../../../flow/plan/change.ts";
import type { Consequence } from "../../../rules/engine/consequence.ts";
import type { Card2, Offer2, Run2 } from "../format-2/card.ts";
import { decodeFormat1 } from "./decode.ts";

export type OldChange = Change & { perRound?: boolean };

interface OldRun extends Omit<Run2, "transcript" | "changes"> {
  transcript: Pick<Transcript, "answers" | "heard"> & { seen: { facts: Record<string, unknown> }[] };
  changes?: OldChange[];
  /** Its result before a correction that waits for a roll. */
  former?: { changes: OldChange[]; results?: Text[] };
  /** `rounds` has, by token, the renewal of its points that it was living on. */
  settled?: { order: number; rounds: Record<string, string>; from?: Point };
}

export interface OldCard extends Omit<Card2, "runs" | "offers" | "pending"> {
  touched?: number;
  runs: OldRun[];
  offers?: { id: string; kind: string; run: number; text: Text; changes: Change[] }[];
  pending?: { mark: string; writes: Change[]; fallback: OldCard };
}

export function readFormat1(stored: Record<string, unknown>): OldCard {
  return decodeFormat1(stored) as unknown as OldCard;
}

export const changesOf = ({ changes, former }: OldRun): OldChange[] => changes ?? former?.changes ?? [];

function tokenOf({ args }: Text): string {
  return typeof args?.name === "object" && "token" in args.name ? args.name.token : "";
}

function upgradeRun(run: OldRun, index: number, card: OldCard): Run2 {
  const { target, rulings, notes, headline, question, settled, former } = run;
  const { answers, heard, seen } = run.transcript;
  const transcript = { ...emptyTranscript(), answers, heard };
  // What it first read of a creature stands for the whole run.
  for (const [key, fact] of seen.toReversed().flatMap(({ facts }) => Object.entries(facts)))
    Reflect.set(key.includes(":") ? transcript.facts : transcript.creatures, key, fact);
  if (settled || seen.length > 0) transcript.stages = [{ checkpoint: "", order: settled?.order ?? card.touched ?? 0 }];
  const results = run.results ?? former?.results;
  const isAsked = card.offers?.some((offer) => offer.kind === "ledge" && offer.run === index);
  for (const result of results ?? []) {
    if (result.key === "result.over" || (result.key === "result.stopped.ledge" && !isAsked))
      transcript.overEdge[tokenOf(result)] = result.key === "result.over";
  }
  const changes = merged(changesOf(run));
  const rides = valueAt(transcript.creatures, `${target}.saddle`);
  const affected = [...new Set(changesOf(run).map(({ who }) => who))];
  return {
    target,
    transcript,
    rulings,
    notes,
    headline,
    question,
    resolved: !!run.changes,
    affected,
    results,
    changes,
    stood: settled?.from && target !== undefined && !rides ? { position: settled.from } : undefined,
  };
}

function consequenceFor(change: Change, ruleSet: string): Consequence[] {
  const [{ who }, operation] = [change, operationFor(change, ruleSet)];
  if (change.kind === "position") return [{ kind: "place", who, to: { position: change.to } }];
  if (change.kind === "saddle")
    return [change.to ? { kind: "place", who, to: { saddle: change.to } } : { kind: "dismount", who }];
  return operation ? [{ ...operation, who }] : [];
}

function upgradeOffer({ id, kind, run, text, changes }: NonNullable<OldCard["offers"]>[number], card: OldCard): Offer2 {
  const who = tokenOf(text);
  if (kind === "ledge") return { id, kind, run, who, text, consequences: [] };
  // A saddle is taken last, once he is up.
  const isSeating = (change: Change): number => Number(change.kind === "saddle" && !!change.to);
  const consequences = changes
    .toSorted((a, b) => isSeating(a) - isSeating(b))
    .flatMap((change) => consequenceFor(change, card.event.ruleSet));
  return { id, kind: text.key === "offer.spared" ? "wake" : "place", run, who, text, consequences };
}

export function toFormat2(old: OldCard): Card2 {
  const { event, state, revision, names, hidden, notice, taken, offers, pending } = old;
  return clone({
    format: 2,
    event: event.action === "settle" ? { ...event, action: "aftermath" } : event,
    state,
    revision,
    names,
    taken,
    hidden: hidden ?? undefined,
    notice: notice ?? undefined,
    runs: old.runs.map((run, index) => upgradeRun(run, index, old)),
    offers: offers?.map((offer) => upgradeOffer(offer, old)),
    pending: pending ? { ...pending, fallback: toFormat2(pending.fallback) } : undefined,
  });
}
