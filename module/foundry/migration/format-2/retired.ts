// What version 0.1.0 wrote on its cards and the rules no longer know, in today's terms.
import type { Creature } from "../../../rules/engine/creature.ts";
import type { Note } from "../../../rules/engine/play.ts";
import type { Transcript } from "../../../rules/engine/transcript.ts";
import type { Card2 } from "./card.ts";

function reworded(note: Note): Note {
  if (note.text.key !== "grit.partUsed") return note;
  const { dice = 0, ...args } = note.text.args ?? {};
  return { ...note, text: { key: "grit.partLeft", args: { ...args, count: dice } } };
}

/** Impact had no pain, nor the Willpower that it is rolled with. */
function painless(creatures: Transcript["creatures"]): Transcript["creatures"] {
  const entries = Object.entries(creatures as Record<string, Creature | null>).map(([id, one]) => [
    id,
    one && !("willpower" in one.stats) ? { ...one, stats: { ...one.stats, painless: true } } : one,
  ]);
  return Object.fromEntries(entries);
}

export function withoutRetired({ event, runs, ...card }: Card2): Card2 {
  return {
    ...card,
    event: event.action === "healthEdited" ? { ...event, action: "succumb" } : event,
    runs: runs.map(({ notes, transcript, ...run }) => ({
      ...run,
      notes: notes.map(reworded),
      transcript:
        event.ruleSet === "impact" ? { ...transcript, creatures: painless(transcript.creatures) } : transcript,
    })),
  };
}
