// The list of creatures to tick in a dialog.
import { creatureOf, type Subject } from "../../foundry/actors/creatures.ts";
import { actorOf } from "../../foundry/actors/subjects.ts";
import { footing } from "../../foundry/package.ts";
import { distinctName } from "../../foundry/actors/namesakes.ts";
import { candidates } from "../candidates.ts";
import { uiText } from "../dom.ts";
import { targetedTokens } from "../tokens.ts";
import type { Row, Typed } from "./form.ts";

export const isCreature = (subject: Subject): boolean => creatureOf(subject) !== undefined;
export const rowId = ({ id }: { id: string | null }): string => `who-${id}`;

export function selectedTokens(): Subject[] {
  return canvas.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

/** Who is offered, and who is ticked at first: the targeted, or else the selected, or else the player characters. */
export function roster(): { offered: Subject[]; ticked: Subject[] } {
  const [targeted = [], selected = []] = [targetedTokens(), selectedTokens()].map((all) => all.filter(isCreature));
  const marked = [...new Set([...targeted, ...selected])];
  if (marked.length > 0) return { offered: marked, ticked: targeted.length > 0 ? targeted : selected };
  const offered = candidates();
  const isPlayerCharacter = (subject: Subject): boolean => {
    const actor = actorOf(subject);
    return !!actor && footing().isPlayerCharacter(actor);
  };
  return { offered, ticked: offered.filter(isPlayerCharacter) };
}

export function tickRows(offered: Subject[], ticked: Subject[], group: string): Row[] {
  return offered.map((subject) => ({
    kind: "flag",
    id: rowId(subject),
    label: uiText("card.target", { name: { plain: distinctName(subject) } }),
    subject,
    initial: ticked.includes(subject),
    group,
  }));
}

export function initialValues(rows: Row[]): Typed {
  return Object.fromEntries(rows.map(({ id, initial }) => [id, initial]));
}

export function tickedIn(values: Typed, offered: Subject[]): Subject[] {
  return offered.filter((subject) => values[rowId(subject)] === true);
}

/** What was typed into other rows than these. */
export function typedBeside(rows: Row[], typed: Typed): Typed {
  return Object.fromEntries(Object.entries(typed).filter(([id]) => !rows.some((row) => row.id === id)));
}
