/** The built system in several tabs of the practice table, in Node, with no DOM and on virtual time. */
import { createClock } from "@sinonjs/fake-timers";
import { seededRandom } from "../data.ts";
import { memoryTransports } from "../server/memory-transport.ts";
import { loadPackage } from "../server/packages.ts";
import { TableServer } from "../server/table-server.ts";
import { openTab } from "./headless-tab.js";

const START = Date.UTC(2026, 0, 1);
const QUIET_MS = 5_000;
const PATIENCE_MS = 3_600_000;

const packages = new Map();

function loadOnce(kind, folder) {
  if (!packages.has(folder)) packages.set(folder, loadPackage(kind, folder));
  return packages.get(folder);
}

const microtasks = () => new Promise(setImmediate);

class HeadlessTable {
  /** Every tab that has joined, including those that have left. */
  tabs = [];
  /** The virtual time at which something last crossed the network. */
  lastTraffic = START;
  #clock = createClock(START);
  #packages;
  #random;

  constructor({ system, modules, seed = 1, latency = 0, ...options }) {
    const clock = { now: () => this.now, setTimeout: (step, ms) => this.#carry(step, ms) };
    const seeded = typeof latency === "number" ? latency : { seed, ...latency };
    this.server = new TableServer({ ...options, system, modules, clock, latency: seeded });
    this.#packages = [system, ...modules];
    this.#random = seededRandom(seed);
  }

  get now() {
    return this.#clock.now;
  }
  /** `{ writes, roundTrips, relayed }` since the table opened, or since `resetCounts()`. */
  get counts() {
    return { ...this.server.counts };
  }
  get touched() {
    return [...this.server.touched].sort();
  }
  /** What any tab has logged as an error or shown as one. */
  get errors() {
    return this.tabs.flatMap((tab) => tab.errors);
  }

  resetCounts() {
    this.server.resetCounts();
  }
  exportWorld() {
    return this.server.exportWorld();
  }

  /**
   * Spoils the next write for which `matches({ action, documentName, parent, entries, options, userId })` is true, or
   * the nth write from now. "fail" refuses it; "drop" cuts its tab off before it is stored and "drop-after" just after.
   */
  spoilWrite(matches, fault = "fail") {
    let seen = 0;
    this.server.onWrite = (write) => {
      if (typeof matches === "number" ? ++seen !== matches : !matches(write)) return undefined;
      this.server.onWrite = undefined;
      return fault;
    };
  }

  /** Opens a tab and waits until it is ready and, unless `settle` is false, until the table is quiet. */
  async join(user, { settle = true, lang } = {}) {
    const [near, far] = memoryTransports();
    this.server.accept(far);
    const seed = Math.floor(this.#random() * 2 ** 32);
    const { tab, ready } = await openTab({
      user,
      lang,
      seed,
      transport: near,
      clock: this.#clock,
      packages: this.#packages,
    });
    this.tabs.push(tab);
    await (settle ? this.run(ready) : this.until(ready));
    return tab;
  }

  /** Moves time on until the promise settles and the table is quiet, then gives its result or throws its error. */
  async run(promise) {
    try {
      return await this.until(promise);
    } finally {
      await this.settle();
    }
  }

  /** Moves time on only until the promise settles. */
  async until(promise) {
    let settled = false;
    const result = Promise.resolve(typeof promise === "function" ? promise() : promise);
    const mark = () => (settled = true);
    result.then(mark, mark);
    await this.#runWhile(() => !settled);
    if (!settled) throw new Error("The promise is still pending, and nothing is left to happen on the table.");
    return result;
  }

  /** Moves time on until no timer is left, or nothing has crossed the network for five seconds. */
  async settle() {
    const start = this.now;
    const quietAt = () => Math.max(start, this.lastTraffic) + QUIET_MS;
    while (this.now < quietAt()) {
      let rung = false;
      const alarm = this.#clock.setTimeout(() => (rung = true), quietAt() - this.now);
      await this.#runWhile(() => !rung && this.#clock.countTimers() > 1);
      this.#clock.clearTimeout(alarm);
      if (!rung) return;
      if (this.now - start > PATIENCE_MS) throw new Error("The table never falls quiet.");
    }
  }

  async advance(ms) {
    await this.until(new Promise((resolve) => this.#clock.setTimeout(resolve, ms)));
  }

  #carry(step, ms) {
    this.#clock.setTimeout(() => {
      this.lastTraffic = this.now;
      step();
    }, ms);
  }

  async #runWhile(going) {
    const deadline = this.now + PATIENCE_MS;
    await microtasks();
    for (let steps = 0; going() && this.#clock.countTimers() && this.now <= deadline; steps++) {
      if (steps > 1e6) throw new Error("The table is caught in a loop.");
      this.#clock.next();
      await microtasks();
    }
  }
}

export async function openTable({ system = "dist/footing", modules = [], ...options } = {}) {
  return new HeadlessTable({
    ...options,
    system: await loadOnce("system", system),
    modules: await Promise.all(modules.map((folder) => loadOnce("module", folder))),
  });
}
