// Up to version 0.2.0, actors and items had plain notes beside their rich text. They are moved into it.
import { asHtml } from "../../foundry/i18n.ts";
import { isNewer } from "../../foundry/migration/guard.ts";
import { isWriter, onBecomeWriter } from "../../foundry/writer/election.ts";

interface Texts {
  notes?: string;
  biography?: string;
  description?: string;
}

/** The stored data of a scene, token, delta, actor or item, or a change to it. */
interface Source {
  _id?: string;
  system?: Texts;
  items?: Source[];
  tokens?: Source[];
  delta?: Source | null;
}

type Described = Actor.Implementation | Item.Implementation;

const sourceOf = ({ _source }: { _source: object }): Source => _source;

function holdsNotes({ system, items, tokens, delta }: Source): boolean {
  return !!system?.notes || [items, tokens, delta].flat().some((part) => part && holdsNotes(part));
}

/** Rich text that reads the same. */
function notesAsHtml(notes: string): string {
  const lines = notes.split(/\r?\n/).map((line) => asHtml(line).replace(/(?<=^| ) /g, "&nbsp;"));
  return notes && `<p>${lines.join("<br>")}</p>`;
}

/** One write, which a token's delta keeps even where its base actor has the same values. */
async function move(document: Described | null | undefined): Promise<void> {
  if (!document || isNewer(document instanceof Actor ? "actor" : "item", document) || !isWriter()) return;
  const field = document instanceof Actor ? "biography" : "description";
  const { notes = "", [field]: html = "" } = sourceOf(document).system ?? {};
  const update = { [`system.${field}`]: html + notesAsHtml(notes), "system.notes": "" };
  // Notes that fail to move are still there the next time.
  await (document as Actor.Implementation).update(update as object, { diff: false }).catch(console.warn);
}

const moveAll = (documents: Described[]): Promise<unknown> =>
  Promise.all(documents.filter((each) => sourceOf(each).system?.notes).map(move));

/** Only what it has of its own. Reading `actor` builds one, which is too slow for every token of a world. */
async function moveInToken(token: TokenDocument.Implementation): Promise<void> {
  const { delta } = sourceOf(token);
  const base = game.actors.get(token.actorId ?? "");
  if (token.actorLink || !delta || !base) return;
  const own = delta.system ?? {};
  const differs = own.notes !== undefined || own.biography !== undefined;
  if (own.notes || (differs && sourceOf(base).system?.notes)) await move(token.actor);
  for (const { _id = "" } of delta.items?.filter(holdsNotes) ?? []) await move(token.actor?.items.get(_id));
}

/** Tokens come first, while their base actors' notes can still be told from the rich text. */
async function moveInWorld(): Promise<void> {
  await Promise.all(game.scenes.contents.flatMap(({ tokens }) => tokens.contents).map(moveInToken));
  await moveAll([...game.actors, ...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)]);
}

export function registerNotesMove(): void {
  let last = Promise.resolve();
  const sweep = (): Promise<void> => (last = last.then(moveInWorld).catch(console.warn));
  const notice = (source: object): void => void (isWriter() && holdsNotes(source) && sweep());
  onBecomeWriter(sweep);
  // An import creates documents, or writes over those of the same id.
  for (const hook of ["createActor", "createItem", "createScene", "createToken"] as const)
    Hooks.on(hook, (document: { _source: object }) => notice(document._source));
  for (const hook of ["updateActor", "updateItem"] as const)
    Hooks.on(hook, (_document: unknown, changes: object) => notice(changes));
}
