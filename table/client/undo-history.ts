/** What Ctrl+Z takes back: this tab's last update of tokens on the viewed scene, whether a user or a script made it. */
import type { Data } from "../protocol.ts";
import type { TokenDocument } from "./documents/token.ts";

interface Entry {
  /** Tokens that are updated together share their options. */
  options: Data;
  originals: Map<TokenDocument, Data>;
}

const history: Entry[] = [];

export function storeHistory(token: TokenDocument, changes: Data, options: Data): void {
  const keys = Object.keys(changes).filter((key) => key !== "_id" && key !== "delta");
  if (options.isUndo || !token.object || keys.length === 0) return;
  if (history.at(-1)?.options !== options) history.push({ options, originals: new Map() });
  const source = token.toObject();
  history.at(-1)?.originals.set(token, Object.fromEntries(keys.map((key) => [key, source[key]])));
}

export async function undoHistory(): Promise<void> {
  const originals = [...(history.pop()?.originals ?? [])].filter(([token]) => token.object);
  const updates = originals.map(([{ id }, original]) => ({ ...original, _id: id }));
  await originals[0]?.[0].parent?.updateEmbeddedDocuments("Token", updates, { isUndo: true });
}
