import type { Data, Source } from "../../protocol.ts";
import { Collection } from "../collection.ts";
import { documentClass } from "../config.ts";
import { offerClass } from "../surface.ts";
import type { Document } from "./document.ts";

/** The documents of one kind in the world, or in one parent. Those that fail validation are kept apart. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;
  readonly #parent: Document | null;
  readonly #invalid = new Map<string, Source>();
  _source: Source[] = [];

  constructor(documentName: string, parent: Document | null = null) {
    super();
    this.documentName = documentName;
    this.#parent = parent;
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id: string): T {
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`${this.documentName} "${id}" is not an invalid document.`);
    return this.#construct(source);
  }

  /** A pack document's data, ready to be created in the world. */
  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder: _folder, ownership: _ownership, ...data } = document.toObject();
    return keepId ? { ...data, _id } : data;
  }

  #construct(source: Source): T {
    const parent = this.#parent;
    return new (documentClass(this.documentName))(source, { parent, pack: parent?.pack, adopt: true }) as T;
  }

  /** Takes in a cleaned source. */
  _admit(source: Source): T | undefined {
    try {
      documentClass(this.documentName).schema.check(source, "");
    } catch (error) {
      if (!this.#invalid.has(source._id)) console.error(`Failed to load ${this.documentName} [${source._id}]`, error);
      this.#invalid.set(source._id, source);
      return undefined;
    }
    const document = this.#construct(source);
    this.#invalid.delete(source._id);
    this.set(source._id, document);
    return document;
  }

  _expel(id: string): void {
    this.delete(id);
    this.#invalid.delete(id);
  }

  /** Starts again from a list of cleaned sources. A document that stays keeps its identity. */
  _load(sources: Source[]): void {
    const known = new Map(this.entries());
    this._source = sources;
    this.clear();
    for (const source of sources) {
      const document = known.get(source._id);
      if (!document) this._admit(source);
      else {
        document._source = source;
        this.set(source._id, document);
        document._reinitialize();
      }
    }
  }
}
offerClass("Collection", DocumentCollection);
