import { type Consequence, project } from "./consequence.ts";
import type { Creature, RuleTypes } from "./creature.ts";
import type { GameEvent } from "./event.ts";
import type { Field, Value, Values } from "./field.ts";
import { Memory, type Stage } from "./memory.ts";
import type { Distance, Headline, Note, Play, Script, Surroundings } from "./play.ts";
import { type Announcement, type Answer, type Part, plainRoll, type Question } from "./question.ts";
import { Refusal, text } from "./text.ts";

/** All that is needed to run a script again and get the same result. */
export interface Transcript {
  /** By part id. */
  answers: Record<string, Answer>;
  /** By announcement id: the values that listeners changed, or null where they called the checks off. */
  heard: Record<string, Values | null>;
  seen: Stage[];
}

export function emptyTranscript(): Transcript {
  return { answers: {}, heard: {}, seen: [] };
}

export interface Setting<K extends RuleTypes> {
  event: GameEvent<K>;
  house: K["house"];
  surroundings: Surroundings<K>;
  transcript?: Transcript;
  rulings?: Values;
  target?: string;
  /** The actor as the event's beginning left him. */
  actor?: Creature<K>;
}

/** The stored answer as it fits the part today. Spare dice are left aside; with too few there is no fit. */
export function fit(part: Part, answer: Answer | undefined): Answer | undefined {
  const counts = part.choices.find((choice) => choice.id === answer?.choice)?.counts ?? [];
  const covered = counts.filter((count) => count <= (answer?.dice.length ?? -1));
  if (!answer || covered.length === 0 || (answer.automatic && answer.choice !== part.automatic.choice))
    return undefined;
  return { choice: answer.choice, dice: answer.dice.slice(0, Math.max(...covered)) };
}

/** Runs a script against its transcript, and gathers what it notes and causes. */
export class Replay<K extends RuleTypes = RuleTypes> implements Play<K> {
  readonly event: GameEvent<K>;
  readonly house: K["house"];
  readonly transcript: Transcript;
  readonly memory: Memory;
  readonly notes: Note[] = [];
  readonly consequences: Consequence[] = [];
  /** What the GM may correct, each with its present value. */
  readonly fields: Field[] = [];
  outcome: Headline | undefined;
  readonly #setting: Setting<K>;
  #checksCalledFor = true;

  constructor(setting: Setting<K>) {
    this.#setting = setting;
    this.event = setting.event;
    this.house = setting.house;
    this.transcript = setting.transcript ?? emptyTranscript();
    this.memory = new Memory(this.transcript.seen);
  }

  /** The creature as the script found it, before any consequence of its own. */
  remembered(id: string): Creature<K> | null {
    return this.memory.recall(id, () => this.#setting.surroundings.creature(id) ?? null);
  }

  exists(id: string): boolean {
    return this.remembered(id) !== null;
  }

  creature(id: string): Creature<K> {
    const creature = this.remembered(id);
    if (!creature) throw new Refusal(text("refusal.tokenGone", { name: { token: id } }));
    return this.consequences.reduce(project, creature);
  }

  get actor(): Creature<K> {
    const { actor } = this.#setting;
    if (actor) return this.consequences.reduce(project, actor);
    if (this.event.actor === undefined) throw new Refusal(text("refusal.noActor"));
    return this.creature(this.event.actor);
  }

  get target(): Creature<K> {
    const id = this.#setting.target ?? this.event.targets[0];
    if (id === undefined) throw new Refusal(text("refusal.noTarget"));
    return this.creature(id);
  }

  neighbours(id: string): string[] {
    return this.memory.recall(`near:${id}`, () => this.#setting.surroundings.neighbours(id));
  }

  distance(from: string, to: string): Distance {
    return this.memory.recall(`gap:${from}:${to}`, () => this.#setting.surroundings.distance(from, to));
  }

  ledgeBehind(id: string): boolean {
    return this.memory.recall(`ledge:${id}`, () => this.#setting.surroundings.ledgeBehind(id));
  }

  gauge(key: string, read: (surroundings: Surroundings<K>) => number): number {
    return this.memory.recall(key, () => read(this.#setting.surroundings));
  }

  *ask(question: Omit<Question, "kind">): Script<Answer[]> {
    for (;;) {
      const answers = question.parts.flatMap((part) => fit(part, this.transcript.answers[part.id]) ?? []);
      if (answers.length === question.parts.length) {
        this.memory.pass(question.parts.map((part) => part.id));
        return answers;
      }
      yield { kind: "question", ...question };
    }
  }

  *roll(id: string, who: string, count: number, faces: number, plus?: number): Script<number[]> {
    const title = text("shared.dice");
    const [answer] = yield* this.ask({
      who,
      asks: "nobody",
      title,
      parts: [{ ...plainRoll(id, title, count, faces), plus }],
    });
    return answer?.dice ?? [];
  }

  *#hear(announcement: Omit<Announcement, "kind">): Script<Values | null> {
    while (!(announcement.id in this.transcript.heard)) yield { kind: "announcement", ...announcement };
    return this.transcript.heard[announcement.id] ?? null;
  }

  #announcementId(name: string): string {
    const id = this.#announced.has(name) ? this.#announcementId(`${name}+`) : name;
    this.#announced.add(id);
    return id;
  }

  readonly #announced = new Set<string>();

  *announce(hook: "attackRolled" | "damageRolled", values: Values, part?: string): Script {
    const who = this.#setting.target ?? this.event.targets[0] ?? this.actor.id;
    const heard = yield* this.#hear({ id: this.#announcementId(hook), hook, who, values, ...(part && { part }) });
    this.#checksCalledFor = heard !== null;
  }

  *check<V extends Values>(name: string, who: string, values: V): Script<V | null> {
    if (!this.#checksCalledFor) return null;
    const id = this.#announcementId(name);
    const changed = yield* this.#hear({ id, hook: "preCheck", who, values: { ...values, check: name } });
    return changed && { ...values, ...changed };
  }

  ruled<V extends Value>(field: Field): V {
    const value = this.#setting.rulings?.[field.id] ?? field.initial;
    if (!this.fields.some(({ id }) => id === field.id)) this.fields.push({ ...field, initial: value } as Field);
    return value as V;
  }

  cause(...consequences: Consequence[]): void {
    this.consequences.push(...consequences);
  }

  note(note: Note): void {
    this.notes.push(note);
  }

  headline(headline: Headline): void {
    this.outcome = headline;
  }
}
