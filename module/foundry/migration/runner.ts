import { isPlainObject, valueAt, withValueAt } from "../../rules/util/paths.ts";
import { formatOf, type Home, pathOf, recordOf, type Stored } from "./records.ts";
import { type Data, formatKey, type Kind, type Origin, type Plan, upgraded } from "./steps.ts";

interface Collection<Entry> extends Iterable<Entry> {
  invalidDocumentIds: Set<string>;
  get(id: string): Entry | undefined;
}
type Owner = Stored & { items: Collection<Stored> };
interface Token {
  actorLink: boolean;
  actorId: string | null;
  /** Reading this builds an actor, which is too slow for every token of a world. */
  actor: Owner | null;
  _source: { delta: { items?: { _id: string }[] } | null };
}

/** The part of `game` that holds Footing's data. */
export interface World {
  actors: Collection<Owner>;
  items: Collection<Stored>;
  scenes: Iterable<{ tokens: Iterable<Token> }>;
  messages: Collection<Stored>;
}

export interface Entry {
  name: string;
  uuid: string;
}

export interface Report {
  upgraded: number;
  newer: Entry[];
  broken: (Entry & { cause: string })[];
}

/** A campaign's log holds thousands, and play waits for the upgrade. */
const CARDS_AT_ONCE = 50;

function losesKeys(before: unknown, after: unknown): boolean {
  if (!isPlainObject(before) || !isPlainObject(after)) return false;
  return Object.keys(before).some((key) => !(key in after) || losesKeys(before[key], after[key]));
}

/** An update merges, so a record that has lost a key has to be replaced, with all else under its top-level field. */
function save(document: Stored, path: string, before: Data, after: Data): Promise<unknown> {
  if (!losesKeys(before, after)) return document.update({ [path]: after }, {});
  const [field = path] = path.split(".");
  const whole = valueAt(withValueAt(document._source, path, after), field);
  return document.update({ [field]: structuredClone(whole) }, { diff: false, recursive: false });
}

/** Brings every record of an older format up to date. One that is current, newer or broken is not written to. */
export async function upgradeWorld(
  world: World,
  home: Home,
  plan: Plan,
  scenes: Omit<Origin, "id" | "type"> = {},
): Promise<Report> {
  const report: Report = { upgraded: 0, newer: [], broken: [] };

  /** Resolves to false for a broken record. */
  async function upgrade(kind: Kind, document: Stored): Promise<boolean> {
    const data = recordOf(home, kind, document._source);
    if (!data) return true;
    const entry = { name: document._source.name || document.uuid, uuid: document.uuid };
    const format = formatOf(kind, data);
    if (format > plan.formats[kind]) report.newer.push(entry);
    if (format >= plan.formats[kind]) return true;
    const origin = { id: document.id, type: document.type, ...scenes };
    try {
      if (Number.isNaN(format)) throw new Error(`${formatKey(kind)} is ${JSON.stringify(data[formatKey(kind)])}`);
      const saved = await save(document, pathOf(home, kind), data, upgraded(plan, kind, data, format, origin));
      if (!saved) throw new Error("the update was not accepted");
      report.upgraded += 1;
      return true;
    } catch (error) {
      report.broken.push({ ...entry, cause: (error as Error).message });
      return false;
    }
  }

  /** Foundry sets aside what does not fit its data model. A module's data cannot be the cause of that. */
  function noteInvalid(collection: Collection<Stored>, prefix: string): void {
    if (home.dataPath !== "system") return;
    for (const id of collection.invalidDocumentIds) {
      report.broken.push({ name: `${prefix}.${id}`, uuid: `${prefix}.${id}`, cause: "Foundry could not load it" });
    }
  }

  /** Only what the token has of its own: the rest comes from its base actor. */
  async function upgradeToken(token: Token): Promise<void> {
    const { delta } = token._source;
    const base = world.actors.get(token.actorId ?? "");
    if (token.actorLink || !delta || !base) return;
    const own = recordOf(home, "actor", delta) ?? {};
    const format = formatOf("actor", { ...recordOf(home, "actor", base._source), ...own });
    if (Object.keys(own).length > 0 && format !== plan.formats.actor && token.actor) {
      if (!(await upgrade("actor", token.actor)) && !("formatVersion" in own)) {
        // Or it would take its base actor's new format, and pass for upgraded.
        await token.actor.update({ [`${home.dataPath}.formatVersion`]: format }, { diff: false }).catch(console.error);
      }
    }
    for (const source of delta.items ?? []) {
      const data = recordOf(home, "item", source);
      const item = data && formatOf("item", data) !== plan.formats.item && token.actor?.items.get(source._id);
      if (item) await upgrade("item", item);
    }
  }

  // Tokens come first, while their base actors still say which format their differences are in.
  for (const scene of world.scenes) for (const token of scene.tokens) await upgradeToken(token);
  for (const actor of world.actors) {
    await upgrade("actor", actor);
    for (const item of actor.items) await upgrade("item", item);
    noteInvalid(actor.items, `${actor.uuid}.Item`);
  }
  for (const item of world.items) await upgrade("item", item);
  for (const waiting = [...world.messages]; waiting.length > 0; )
    await Promise.all(waiting.splice(0, CARDS_AT_ONCE).map((message) => upgrade("card", message)));
  noteInvalid(world.actors, "Actor");
  noteInvalid(world.items, "Item");
  return report;
}
