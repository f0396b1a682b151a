import type { Data } from "../../protocol.ts";
import { canvas } from "../canvas.ts";
import type { Schema } from "../fields.ts";
import { game } from "../game.ts";
import { notifyError } from "../namespaces.ts";
import { offerClass } from "../surface.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { listed, ReferenceField, text } from "./schema.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => (...args: unknown[]) => unknown;

export class Macro extends Document {
  static override documentName = "Macro";

  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    const author = new ReferenceField({ initial: () => game.userId });
    return { ...listed(), type: text("chat"), author, img: text("icons/svg/d20-black.svg"), command: text() };
  }

  get author(): User | null {
    return game.users.get(this._source.author as string) ?? null;
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : super.getUserLevel(user);
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [token = null] = canvas.tokens.controlled;
    const { character } = game.user;
    const values = { speaker, token, actor: token?.actor ?? character, character, scope, ...scope };
    try {
      return await new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).apply(this, Object.values(values));
    } catch (error) {
      return notifyError(`The macro "${this.name}" failed: ${(error as Error).message}`);
    }
  }
}
offerClass("Macro", Macro);
