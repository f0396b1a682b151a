// Ticks travel in a choice's id, as in "parry+specialism2". An answer is therefore checked and stored like any other.
import type { Choice, Part, Tick } from "../engine/question.ts";

export function splitChoice(id = ""): { choice: string; ticked: string[] } {
  const [choice = "", ...ticked] = id.split("+");
  return { choice, ticked };
}

/** A choice for each way to tick, the unticked one first. */
export function everyWay(ticks: Tick[], make: (ticked: string[]) => Choice): Choice[] {
  const ways = ticks.reduce<string[][]>((found, { id }) => [...found, ...found.map((way) => [...way, id])], [[]]);
  return ways.map((ticked) => {
    const choice = make(ticked);
    return { ...choice, id: [choice.id, ...ticked].join("+") };
  });
}

/** The part as it stands with these ticks: each choice once, with all of them that bear on it. */
export function withTicks(part: Part, ticked: string[]): Part {
  const fitting = part.choices.filter(({ id }) => splitChoice(id).ticked.every((tick) => ticked.includes(tick)));
  const fullest = new Map(fitting.map((choice) => [splitChoice(choice.id).choice, choice]));
  const { id = part.automatic.choice, best = part.automatic.count } = fullest.get(part.automatic.choice) ?? {};
  return { ...part, choices: [...fullest.values()], automatic: { choice: id, count: best } };
}
