import type { Data, Manifest } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { send } from "./connection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { DocumentCollection } from "./documents/document-collection.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { User } from "./documents/user.ts";
import type { i18n } from "./i18n.ts";
import type { CompendiumCollection } from "./packs.ts";
import type { settings } from "./settings.ts";
import type { Combats, Scenes, Users } from "./world-collections.ts";

type Keys = { key: string; modifiers?: string[] }[];

export interface Keybinding extends Data {
  name: string;
  editable?: Keys;
  restricted?: boolean;
  onDown?(context: Data): unknown;
}

/** What `boot` adds. As in Foundry, the user and the world's documents are not there during `init`. */
interface Booted {
  userId: string;
  user: User;
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: Scenes;
  messages: DocumentCollection<ChatMessage>;
  combats: Combats;
  macros: DocumentCollection<Macro>;
  journal: DocumentCollection<JournalEntry>;
  folders: DocumentCollection<Folder>;
  packs: Collection<CompendiumCollection>;
  settings: typeof settings;
  i18n: typeof i18n;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  documentTypes: Record<string, string[]>;
  release: { generation: number; build: number; version: string };
  version: string;
}

class Tours extends Collection<Data> {
  register(namespace: string, id: string, tour: Data): void {
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}

type SocketListener = (data: unknown, senderId: string) => unknown;

export const socketListeners = new Map<string, SocketListener[]>();
export const worldCollections = new Map<string, DocumentCollection>();

const basics = {
  ready: false,
  paused: false,
  world: { id: "practice", title: "Practice table" },
  tours: new Tours(),
  time: {
    get worldTime(): number {
      return game.settings.get("core", "time") as number;
    },
    advance: (seconds: number): Promise<unknown> => game.settings.set("core", "time", game.time.worldTime + seconds),
  },
  get combat(): Combat | null {
    return game.combats.viewed;
  },
  keybindings: {
    actions: new Map<string, Keybinding>(),
    register(namespace: string, key: string, binding: Keybinding): void {
      if (game.user) throw new Error("A keybinding cannot be registered after the init hook.");
      game.keybindings.actions.set(`${namespace}.${key}`, binding);
    },
  },
  socket: {
    emit: (channel: string, data: unknown): void => send({ type: "emit", channel, data }),
    on(channel: string, listener: SocketListener): void {
      socketListeners.set(channel, [...(socketListeners.get(channel) ?? []), listener]);
    },
    off(channel: string, listener: SocketListener): void {
      socketListeners.set(channel, socketListeners.get(channel)?.filter((other) => other !== listener) ?? []);
    },
  },
};

export const game = basics as typeof basics & Booted;

export function worldCollection(documentName: string): DocumentCollection {
  const collection = worldCollections.get(documentName);
  if (!collection) throw new Error(`The world has no ${documentName} documents.`);
  return collection;
}
