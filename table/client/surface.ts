/**
 * The edge between the table and a package's script. A script that reads a member which the table lacks gets an error
 * that names it, and in an audit each member that it touches is reported. The table's own code is exempt from both.
 */
import { isPlain } from "../data.ts";

type Callable = (...args: never[]) => unknown;
type Class = abstract new (...args: never[]) => unknown;

/** What the language probes for, and what only an optional package adds. */
const MAY_BE_ABSENT = new Set(["then", "toJSON", "dice3d", "footing"]);
const openRecords = new WeakSet<object>();
const namespaces = new WeakMap<object, object>();
const classNames = new Map<object, string>();
const classes: Class[] = [];
const reported = new Set<string>();
let report: ((member: string) => void) | undefined;

/** An audit asks this at every access, so it reads V8's frames and has no text made of them. */
function calledByPackage(callee: Callable): boolean {
  const holder: { stack?: NodeJS.CallSite[] | string } = {};
  const { stackTraceLimit, prepareStackTrace } = Error;
  Error.stackTraceLimit = 2;
  Error.prepareStackTrace = (_error, frames) => frames;
  Error.captureStackTrace?.(holder, callee);
  const frames = holder.stack;
  Error.stackTraceLimit = stackTraceLimit;
  Error.prepareStackTrace = prepareStackTrace;
  if (typeof frames !== "object") return false;
  // A built-in such as Object.assign, which has no line, may stand between the two.
  const caller = frames.find((frame) => frame.getLineNumber() !== null);
  return /:\/\/[^/]+\/(systems|modules)\//.test(caller?.getFileName() ?? "");
}

/** Reports a member, if this is an audit and a package called `callee`. */
export function touch(member: string, callee: Callable): void {
  if (!report || reported.has(member) || !calledByPackage(callee)) return;
  reported.add(member);
  report(member);
}

function refuse(member: string, key: string, callee: Callable): void {
  if (MAY_BE_ABSENT.has(key) || !calledByPackage(callee)) return;
  throw new Error(`The practice table does not offer ${member}.`);
}

/** Marks an object as data, whose keys are not members of the API. */
export function open<T extends object>(record: T): T {
  openRecords.add(record);
  return record;
}

/** A namespace as packages see it. Plain objects within it are namespaces too, unless they are `open`. */
export function offer<T extends object>(name: string, target: T): T {
  const known = namespaces.get(target);
  if (known) return known as T;
  function get(_: T, key: string | symbol): unknown {
    const value: unknown = Reflect.get(target, key);
    if (typeof key === "symbol") return value;
    if (value === undefined && !(key in target)) refuse(`${name}.${key}`, key, get);
    if (isPlain(value) && !openRecords.has(value)) return offer(`${name}.${key}`, value);
    if (report) touch(`${name}.${key}`, get);
    return value;
  }
  function set(_: T, key: string | symbol, value: unknown): boolean {
    touch(`${name}.${String(key)}`, set);
    if (isPlain(value)) open(value);
    return Reflect.set(target, key, value);
  }
  const proxy = new Proxy(target, { get, set });
  namespaces.set(target, proxy).set(proxy, proxy);
  return proxy;
}

function nameOf(subject: object): string | undefined {
  for (let link: object | null = subject; link; link = Object.getPrototypeOf(link)) {
    const name = classNames.get(link);
    if (name) return name;
  }
  return undefined;
}

function watched(original: Callable, separator: string, key: string, fallback: string): Callable {
  return function wrapper(this: object | undefined, ...args) {
    touch(`${(this && nameOf(this)) ?? fallback}${separator}${key}`, wrapper);
    return original.apply(this, args);
  };
}

function watchClass(subject: Class): void {
  const name = classNames.get(subject) ?? "";
  for (const [holder, separator] of [[subject.prototype, "#"] as const, [subject, "."] as const]) {
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (key === "constructor" || !member.configurable) continue;
      if (member.get) member.get = watched(member.get, separator, key, name);
      else if (typeof member.value === "function") member.value = watched(member.value, separator, key, name);
      Object.defineProperty(holder, key, member);
    }
  }
}

/** Has an audit report a class's methods and getters as `Name#member`, and its static ones as `Name.member`. */
export function offerClass<T extends Class>(name: string, subject: T): T {
  classNames.set(subject, name).set(subject.prototype, name);
  classes.push(subject);
  if (report) watchClass(subject);
  return subject;
}

/** Has an audit report reads of the fields that an instance of an offered class now has, or of those named. */
export function offerFields(instance: object, keys?: string[]): void {
  if (!report) return;
  const name = nameOf(instance);
  for (const key of keys ?? Object.keys(instance)) {
    const field = Object.getOwnPropertyDescriptor(instance, key);
    if (!field || !("value" in field)) continue;
    let { value } = field;
    const get = (): unknown => (touch(`${name}#${key}`, get), value);
    Object.defineProperty(instance, key, {
      get,
      set(next) {
        value = next;
      },
    });
  }
}

/** Makes instances of a base class throw on a member that they lack, where `applies` says so. */
export function refuseUnknown(subject: Class, applies: (instance: object) => boolean = () => true): void {
  function get(target: object, key: string | symbol, instance: object): unknown {
    if (typeof key === "string" && !(key in target) && applies(instance))
      refuse(`${nameOf(instance)}#${key}`, key, get);
    return Reflect.get(target, key, instance);
  }
  Object.setPrototypeOf(subject.prototype, new Proxy({}, { get }));
}

export function startAudit(onTouch: (member: string) => void): void {
  report = onTouch;
  classes.forEach(watchClass);
}
