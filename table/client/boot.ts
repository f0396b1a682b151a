import type { Source, Transport } from "../protocol.ts";
import { announceActivity, canvas, viewScene } from "./canvas.ts";
import { Collection } from "./collection.ts";
import { documentClass } from "./config.ts";
import { type Broadcast, connect, listen, send, welcome } from "./connection.ts";
import { receiveOperation } from "./documents/arrivals.ts";
import { DocumentCollection } from "./documents/document-collection.ts";
import { game, socketListeners, worldCollections } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { setLanguage } from "./i18n.ts";
import type { Layer } from "./layer.ts";
import { CompendiumCollection } from "./packs.ts";
import { type ClientStorage, useStorage } from "./settings.ts";
import { startAudit } from "./surface.ts";
import { Combats, Scenes, Users } from "./world-collections.ts";

export interface BootOptions {
  transport: Transport;
  /** A seat, or a user's id or name. */
  user: string;
  layer: Layer;
  /** Keeps the client's own settings. */
  storage?: ClientStorage;
  lang?: string;
}

function load(collection: DocumentCollection): void {
  const { documentName } = collection;
  const Kind = documentClass(documentName);
  const sources = (welcome().world[documentName] ?? []).map((source) => Kind.cleanData(Kind.migrateData(source)));
  worldCollections.set(documentName, collection);
  collection._load(sources as Source[]);
}

function loadWorld(): void {
  const collections = {
    users: new Users("User"),
    folders: new DocumentCollection("Folder"),
    actors: new DocumentCollection("Actor"),
    items: new DocumentCollection("Item"),
    scenes: new Scenes("Scene"),
    combats: new Combats("Combat"),
    journal: new DocumentCollection("JournalEntry"),
    macros: new DocumentCollection("Macro"),
    messages: new DocumentCollection("ChatMessage"),
  };
  const packs = new Collection(welcome().packs.map((pack) => [pack.id, new CompendiumCollection(pack)]));
  Object.assign(game, collections, { packs });
  for (const collection of Object.values(collections)) {
    load(collection);
    Object.assign(game, { user: game.users.get(game.userId) });
  }
}

function receive(message: Broadcast): void {
  if (message.type === "modified") return receiveOperation(message.operation, message.userId);
  const user = game.users.get(message.userId);
  if (!user) return;
  if (message.type === "emit") {
    for (const listener of socketListeners.get(message.channel) ?? []) listener(message.data, user.id);
  } else if (message.type === "presence") {
    user.active = message.active;
    if (user.active) announceActivity();
    else user._target([]);
    Hooks.callAll("userConnected", user, user.active);
  } else if (!user.isSelf) {
    user.viewedScene = message.sceneId;
    user._target(message.sceneId === canvas.scene?.id ? message.targets : []);
  }
}

/** Joins the table and starts the packages, in Foundry's order. */
export async function boot({ transport, user, layer, storage, lang = "en" }: BootOptions): Promise<void> {
  await connect(transport, user, lang, layer);
  const { system, modules, translations, audit } = welcome();
  if (storage) useStorage(storage);
  if (audit) startAudit((member) => send({ type: "touched", member }));
  installGlobals();
  load(new DocumentCollection("Setting"));
  await layer.install();
  for (const manifest of [system, ...modules]) {
    const folder = `${manifest === system ? "systems" : "modules"}/${manifest.id}`;
    for (const script of manifest.esmodules ?? []) await layer.loadScript(`${folder}/${script}`);
  }

  Hooks.callAll("init");
  setLanguage(lang, translations);
  Hooks.callAll("i18nInit");
  loadWorld();
  Hooks.callAll("setup");
  await layer.setup?.();
  viewScene(game.scenes.active ?? null);
  await layer.ready?.();
  listen(receive);
  game.ready = true;
  Hooks.callAll("ready");
}
