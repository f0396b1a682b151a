import { clone } from "../data.ts";
import type { Data } from "../protocol.ts";
import { documentClass } from "./config.ts";
import type { Document } from "./documents/document.ts";
import { DataField } from "./fields.ts";
import { game, worldCollection } from "./game.ts";

export interface SettingConfig extends Data {
  namespace: string;
  key: string;
  scope: string;
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export type ClientStorage = Pick<Storage, "getItem" | "setItem">;

const memory = new Map<string, string>();
let storage: ClientStorage = {
  getItem: (key) => memory.get(key) ?? null,
  setItem: (key, value) => memory.set(key, value),
};

export function useStorage(given: ClientStorage): void {
  storage = given;
}

function configOf(id: string): SettingConfig {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const stored = (id: string): Document | undefined =>
  worldCollection("Setting").find(({ _source }) => _source.key === id);

/** Several seats may share one browser, so each user's own settings are kept apart. */
const localKey = (id: string): string => `${game.userId}.${id}`;

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

function read(id: string): unknown {
  const config = configOf(id);
  const json = config.scope === "world" ? (stored(id)?._source.value as string) : storage.getItem(localKey(id));
  return cast(config, json ? JSON.parse(json) : clone(config.default));
}

export function settingChanged(id: string, options: Data, userId: string): void {
  settings.settings.get(id)?.onChange?.(read(id), options, userId);
}

export const settings = {
  settings: new Map<string, SettingConfig>(),
  menus: new Map<string, Data>(),

  register(namespace: string, key: string, config: Data): void {
    settings.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    settings.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configOf(id);
    if (config.type instanceof DataField) config.type.check(cast(config, given), id);
    const value = JSON.stringify(cast(config, given));
    if (config.scope !== "world") {
      storage.setItem(localKey(id), value);
      settingChanged(id, {}, game.userId);
    } else if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
    else await (stored(id)?.update({ value }) ?? documentClass("Setting").create({ key: id, value }));
    return read(id);
  },
};
