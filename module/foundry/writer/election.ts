// One tab of the active GM writes. The server orders the writes to her user document, so the tab that it names last
// holds the lease, and every tab agrees. Another tab takes it only when the holder does not answer.
import { NoLongerWriter } from "../../flow/ports.ts";
import { isPlainObject } from "../../rules/util/paths.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { footing } from "../package.ts";
import { warn } from "../i18n.ts";

/** The holder has this long to answer, and more on a slow line. */
const ANSWER_WITHIN_MS = 1500;
/** What took longer was a tab asleep, not a slow line. */
const SLOWEST_ROUND_TRIP_MS = 10_000;
/** Time for a rival's claim, and for the last writer's writes, to land. A slow line gets more. */
const GRACE_MS = 400;
const CHECK_AFTER_MS = 1000;

interface Signal {
  signal: "areYouThere" | "here";
  tab: string;
  /** Who asked and when. The answer repeats it. */
  asked: { by: string; at: number };
  busy?: boolean;
}

/** The work that the election hands to the tab that wins it. */
export interface Writer {
  isBusy(): boolean;
  /** Runs in the tab that is about to become the writer, and ends before it reads any card. */
  prepare(): Promise<void>;
}

const tab = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
const takeovers: (() => unknown)[] = [];
let writer: Writer | undefined;
let elected = false;
let claiming = false;
let checkDue = false;
/** The slowest round trip to the server that this tab has seen. */
let roundTrip = 0;
let answered: ((signal: Signal | undefined) => void) | undefined;

const channel = (): string => `${footing().kind}.${footing().id}`;
const holder = (): string | undefined => flagsOf<{ lease: string }>(game.user).lease;
const holdsLease = (): boolean => game.user.isActiveGM && holder() === tab;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function isWriter(): boolean {
  return elected && holdsLease();
}

export function ensureWriter(): void {
  if (!isWriter()) throw new NoLongerWriter();
}

/** For work that the next writer will find in what is stored. */
export function warnIfStillWriter(error: unknown): void {
  if (!(error instanceof NoLongerWriter)) warn(error);
}

/** What a new writer owes the world runs in the order of these calls. */
export function onBecomeWriter(callback: () => unknown): void {
  takeovers.push(callback);
}

function noteRoundTrip(milliseconds: number): void {
  if (milliseconds <= SLOWEST_ROUND_TRIP_MS) roundTrip = Math.max(roundTrip, milliseconds);
}

/** The question and its answer take a round trip each. */
function askHolder(): Promise<Signal | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => answered?.(undefined), ANSWER_WITHIN_MS + 4 * roundTrip);
    answered = (signal) => {
      clearTimeout(timer);
      answered = undefined;
      resolve(signal);
    };
    game.socket.emit(channel(), { signal: "areYouThere", tab, asked: { by: tab, at: Date.now() } });
  });
}

async function claim(): Promise<void> {
  const rival = holder();
  if (rival !== undefined && rival !== tab) {
    const answer = await askHolder();
    if (answer?.busy || holder() !== rival) return checkOnWriter();
    if (answer) return;
  }
  if (!game.user.isActiveGM) return;
  const started = Date.now();
  await game.user.update(withFlags({ lease: tab }));
  noteRoundTrip(Date.now() - started);
  await pause(GRACE_MS + 2 * (Date.now() - started));
  if (holdsLease()) await writer?.prepare().catch(warn);
  elected = holdsLease();
  if (!elected) return checkOnWriter();
  for (const takeOver of takeovers) Promise.resolve().then(takeOver).catch(warnIfStillWriter);
}

function review(): void {
  if (!holdsLease()) elected = false;
  if (elected || !game.user.isActiveGM) return;
  if (claiming) return checkOnWriter();
  claiming = true;
  claim()
    .catch(warn)
    .finally(() => {
      claiming = false;
    });
}

/** Called where the writer has work to do. The active GM's other tabs then make sure that it is still there. */
export function checkOnWriter(): void {
  if (checkDue || isWriter() || !game.user.isActiveGM) return;
  checkDue = true;
  setTimeout(() => {
    checkDue = false;
    review();
  }, CHECK_AFTER_MS);
}

function receive(data: unknown, sender: unknown): void {
  if (!isPlainObject(data) || sender !== game.user.id) return;
  const signal = data as unknown as Signal;
  const { asked } = signal;
  if (signal.signal === "areYouThere" && holder() === tab)
    game.socket.emit(channel(), { signal: "here", tab, asked, busy: claiming || writer?.isBusy() });
  if (signal.signal !== "here") return;
  // Even an answer that comes too late shows how long to wait the next time.
  if (asked?.by === tab) noteRoundTrip((Date.now() - asked.at) / 2);
  if (signal.tab === holder()) answered?.(signal);
}

export function registerElection(work: Writer): void {
  writer = work;
  Hooks.once("ready", () => {
    game.socket.on(channel(), receive);
    Hooks.on("userConnected", review);
    Hooks.on("updateUser", () => {
      if (!holdsLease()) elected = false;
      checkOnWriter();
    });
    review();
  });
}
