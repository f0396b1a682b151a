import { clone } from "../data.ts";
import type {
  Generation,
  Operation,
  Relayed,
  Request,
  Source,
  ToClient,
  ToServer,
  Transport,
  Welcome,
  WorldData,
} from "../protocol.ts";
import { SEATS } from "../seats.ts";
import { cleanContent } from "./clean-content.ts";
import { type Clock, type Latency, oneWayDelay, orderedLane, REAL_CLOCK } from "./delay.ts";
import { migrateScene } from "./migrate.ts";
import { emptyWorld, sampleWorld } from "./opening-world.ts";
import type { Package } from "./packages.ts";
import { checkPermission } from "./permissions.ts";
import { World } from "./world.ts";

export interface ServerOptions {
  system: Package;
  modules?: Package[];
  generation?: Generation;
  latency?: Latency;
  world?: "sample" | "empty" | WorldData;
  /** Records in `touched` each member of the API that a package's script uses. */
  audit?: boolean;
  clock?: Clock;
}

export type Write = Operation & { userId: string };

/** `fail` refuses a write. `drop` cuts its tab off instead of storing it, and `drop-after` just after storing it. */
export type Fault = "fail" | "drop" | "drop-after";

interface Tab {
  userId?: string;
  send(text: string): void;
  close(): void;
}

/** The one true world, and the tabs that share it. */
export class TableServer {
  /** Documents written, requests to write, and messages relayed between tabs. */
  readonly counts = { writes: 0, roundTrips: 0, relayed: 0 };
  readonly touched = new Set<string>();
  /** Sees each write that is about to be stored, and may spoil it. */
  onWrite?: (write: Write) => Fault | undefined | void;

  readonly #options: ServerOptions;
  readonly #packages: Package[];
  readonly #opening: WorldData;
  readonly #tabs = new Set<Tab>();
  #world: World;
  #delay: () => number;

  constructor(options: ServerOptions) {
    const { system, modules = [], world = "sample", latency = 0 } = options;
    this.#options = { ...options };
    this.#packages = [system, ...modules];
    if (typeof world === "string") this.#opening = world === "sample" ? sampleWorld(system) : emptyWorld(system);
    else this.#opening = { User: emptyWorld(system).User ?? [], ...world };
    this.#world = new World(this.#opening);
    this.#delay = oneWayDelay(latency);
  }

  setLatency(latency: Latency): void {
    this.#delay = oneWayDelay(latency);
  }

  resetCounts(): void {
    Object.assign(this.counts, { writes: 0, roundTrips: 0, relayed: 0 });
  }

  exportWorld(): WorldData {
    return clone(this.#world.data);
  }

  /** Replaces the world and cuts every tab off. */
  reset(world: WorldData = this.#opening): void {
    this.#world = new World(world);
    for (const tab of this.#tabs) tab.close();
    this.#tabs.clear();
  }

  accept(transport: Transport): void {
    const clock = this.#options.clock ?? REAL_CLOCK;
    const inward = orderedLane(clock, () => this.#delay());
    const outward = orderedLane(clock, () => this.#delay());
    const tab: Tab = { send: (text) => outward(() => transport.send(text)), close: () => transport.close() };
    this.#tabs.add(tab);
    transport.listen(
      (text) => inward(() => this.#receive(tab, text)),
      () => inward(() => this.#remove(tab)),
    );
  }

  #remove(tab: Tab): void {
    if (!this.#tabs.delete(tab)) return;
    tab.close();
    const { userId } = tab;
    if (userId && !this.#activeUsers().includes(userId)) this.#broadcast({ type: "presence", userId, active: false });
  }

  #activeUsers(): string[] {
    return [...new Set([...this.#tabs].flatMap((tab) => tab.userId ?? []))];
  }

  #broadcast(message: ToClient, except?: Tab): void {
    const text = JSON.stringify(message);
    for (const tab of this.#tabs) if (tab.userId && tab !== except) tab.send(text);
  }

  #receive(tab: Tab, text: string): void {
    if (!this.#tabs.has(tab)) return;
    let id = 0;
    try {
      const message: ToServer = JSON.parse(text);
      if (message.type === "touched") this.touched.add(message.member);
      else if (message.type === "emit" || message.type === "activity") this.#relay(tab, message);
      else {
        id = message.id;
        tab.send(JSON.stringify({ type: "reply", id, result: this.#answer(tab, message) }));
      }
    } catch (error) {
      tab.send(JSON.stringify({ type: "reply", id, error: (error as Error).message }));
    }
  }

  #relay(tab: Tab, message: Relayed): void {
    if (!tab.userId) return;
    if (message.type === "emit") {
      const owner = this.#packages.find(({ kind, manifest }) => message.channel === `${kind}.${manifest.id}`);
      if (!owner?.manifest.socket) return;
      this.counts.relayed++;
    }
    this.#broadcast({ ...message, userId: tab.userId }, tab);
  }

  #answer(tab: Tab, request: Request): unknown {
    if (request.type === "join") return this.#join(tab, request.user, request.lang);
    if (!tab.userId) throw new Error("Take a seat first.");
    if (request.type === "reset") return this.reset();
    if (request.type === "generation") {
      this.#options.generation = request.generation === 14 ? 14 : 13;
      return this.reset(this.#world.data);
    }
    if (request.type === "modify") return this.#modify(tab, tab.userId, request.operation);
    const pack = this.#packages.flatMap(({ packs }) => packs).find(({ id }) => id === request.pack);
    if (pack?.type !== "Adventure") return pack?.documents;
    return pack.documents.map((adventure) => ({ ...adventure, scenes: this.#migrated(adventure.scenes as Source[]) }));
  }

  #migrated(scenes: Source[] = []): Source[] {
    return scenes.map((scene) => migrateScene(scene, this.#options.generation ?? 13));
  }

  #join(tab: Tab, who: string, lang: string): Welcome {
    const id = SEATS.find(({ seat }) => seat === who)?._id ?? who;
    const user = this.#world.list("User").find(({ _id, name }) => _id === id || name === who);
    if (!user) throw new Error(`There is no seat "${who}". Try ${SEATS.map(({ seat }) => seat).join(", ")}.`);
    if (!this.#activeUsers().includes(user._id)) this.#broadcast({ type: "presence", userId: user._id, active: true });
    tab.userId = user._id;
    const { system, modules = [], generation = 13, audit = false } = this.#options;
    return {
      userId: user._id,
      generation,
      audit,
      system: system.manifest,
      modules: modules.map(({ manifest }) => manifest),
      translations: this.#packages
        .flatMap(({ translations }) => translations)
        .map((each) => ([lang, "en"].includes(each.lang) ? each : { ...each, strings: {} })),
      packs: this.#packages.flatMap(({ packs }) => packs.map(({ documents: _documents, ...info }) => info)),
      world: { ...this.#world.data, Scene: this.#migrated(this.#world.data.Scene) },
      activeUsers: this.#activeUsers(),
    };
  }

  #modify(tab: Tab, userId: string, operation: Operation): void {
    this.counts.roundTrips++;
    const place = this.#world.locate(operation);
    checkPermission(this.#world, this.#world.get("User", userId) ?? { _id: userId }, operation, place);
    cleanContent(operation, place, this.#options.system.manifest);
    const fault = this.onWrite?.({ ...operation, userId });
    if (fault === "fail") throw new Error(`The server failed to ${operation.action} ${operation.documentName}.`);
    if (fault === "drop") return this.#remove(tab);
    this.#world.apply(operation, place);
    this.counts.writes += operation.entries.length;
    this.#broadcast({ type: "modified", operation, userId }, fault === "drop-after" ? tab : undefined);
    if (fault === "drop-after") this.#remove(tab);
  }
}
