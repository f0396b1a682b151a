import type { Data, PackInfo, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { documentClass } from "./config.ts";
import { request } from "./connection.ts";
import type { Document } from "./documents/document.ts";
import { offerClass, offerFields, refuseUnknown } from "./surface.ts";

/** A locked compendium. Its documents are fetched when first asked for. */
export class CompendiumCollection {
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly metadata: Omit<PackInfo, "index">;
  readonly index: Collection<Data>;
  readonly locked = true;
  #documents: Promise<Document[]> | undefined;

  constructor({ index, ...metadata }: PackInfo) {
    const { id, type, label } = metadata;
    this.collection = id;
    this.documentName = type;
    this.title = label;
    this.metadata = metadata;
    this.index = new Collection(
      index.map((entry) => [entry._id, { ...entry, uuid: `Compendium.${id}.${type}.${entry._id}` }]),
    );
    offerFields(this);
  }

  async getIndex(): Promise<Collection<Data>> {
    return this.index;
  }

  async getDocuments(): Promise<Document[]> {
    const [Kind, pack] = [documentClass(this.documentName), this.collection];
    this.#documents ??= request({ type: "pack", pack }).then((sources) =>
      (sources as Source[]).map((source) => new Kind(source, { pack })),
    );
    return [...(await this.#documents)];
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments()).find((document) => document.id === id) ?? null;
  }
}
offerClass("CompendiumCollection", CompendiumCollection);
refuseUnknown(CompendiumCollection);
