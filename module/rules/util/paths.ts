type PlainObject = Record<string, unknown>;

export function isPlainObject(value: unknown): value is PlainObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split(".").reduce((node, key) => (isPlainObject(node) ? node[key] : undefined), root);
}

/** A copy with one value replaced, or removed if it is null. */
export function withValueAt<T extends object>(root: T, path: string, value: unknown): T {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0 && value !== null) return { ...root, [key]: value };
  if (rest.length === 0) return Object.fromEntries(Object.entries(root).filter(([each]) => each !== key)) as T;
  const child = (root as PlainObject)[key];
  return { ...root, [key]: withValueAt(isPlainObject(child) ? child : {}, rest.join("."), value) };
}

/** Equality of plain data, in which a missing key, undefined and null are alike. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((entry, index) => isEqual(entry, b[index]));
  if (isPlainObject(a) && isPlainObject(b)) return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
  return (a ?? null) === (b ?? null);
}

export function clone<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
