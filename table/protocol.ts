/** What the practice table's server and its tabs say to each other. */

export type Data = Record<string, unknown>;
export type Source = Data & { _id: string };
export type Generation = 13 | 14;

/** One end of an ordered connection that carries text. */
export interface Transport {
  send(text: string): void;
  listen(onText: (text: string) => void, onClose: () => void): void;
  close(): void;
}

export interface Manifest extends Data {
  id: string;
  title?: string;
  version?: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: { name: string; label: string; type: string; path: string }[];
  socket?: boolean;
  grid?: Data;
}

/** One package's strings in one language. */
export interface Translation {
  lang: string;
  name: string;
  strings: Data;
}

export interface PackInfo {
  id: string;
  name: string;
  label: string;
  type: string;
  packageName: string;
  index: Source[];
}

/** The top-level documents, by document name. */
export type WorldData = Record<string, Source[]>;

/** The way from the world down to a parent, such as `[["Scene", id], ["Token", id], ["ActorDelta", id]]`. */
export type Path = [documentName: string, id: string][];

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: Path;
  /** Whole documents, differences, or just ids. */
  entries: Source[];
  options: Data;
}

export interface Welcome {
  userId: string;
  generation: Generation;
  system: Manifest;
  modules: Manifest[];
  /** Every language is named, but only English and the tab's own have their strings. */
  translations: Translation[];
  packs: PackInfo[];
  world: WorldData;
  activeUsers: string[];
  audit: boolean;
}

export type Request =
  | { type: "join"; user: string; lang: string }
  | { type: "modify"; operation: Operation }
  | { type: "pack"; pack: string }
  | { type: "generation"; generation: Generation }
  | { type: "reset" };

export type Relayed =
  { type: "emit"; channel: string; data: unknown } | { type: "activity"; sceneId: string | null; targets: string[] };

export type ToServer = (Request & { id: number }) | Relayed | { type: "touched"; member: string };

export type ToClient =
  | { type: "reply"; id: number; result?: unknown; error?: string }
  | { type: "modified"; operation: Operation; userId: string }
  | { type: "presence"; userId: string; active: boolean }
  | (Relayed & { userId: string });
