// Three tokens called Skeleton are told apart by a number, which stays the same while they move about.
import { type Text, type TextArgument, text } from "../../rules/engine/text.ts";
import { translate } from "../i18n.ts";
import { isToken, type Subject, sceneInPlay } from "./creatures.ts";
import { nameOf } from "./subjects.ts";
import { isConcealed, mayKnow } from "./secrecy.ts";

/** Its place among the tokens of its name. Concealed ones come last, so that players miss no number. */
export function numberOf(subject: Subject | undefined): number | undefined {
  if (!subject || !isToken(subject)) return undefined;
  const known = subject.parent?.tokens.filter((token) => token.name === subject.name && mayKnow(token)) ?? [];
  const concealed = known.filter(isConcealed);
  const place = [...known.filter((token) => !concealed.includes(token)), ...concealed].indexOf(subject);
  return known.length > 1 && place >= 0 ? place + 1 : undefined;
}

export function numbered(name: string, number: number | undefined): string {
  return number === undefined ? name : translate(text("horde.numbered", { name: { plain: name }, number }));
}

export function distinctName(subject: Subject): string {
  return mayKnow(subject) ? numbered(nameOf(subject), numberOf(subject)) : translate(text("flow.someone"));
}

/** The sentence with a number after each name that needs one on the scene in view. */
export function withNumbers({ key, args = {} }: Text): Text {
  const told = (argument: TextArgument): TextArgument => {
    if (typeof argument !== "object") return argument;
    const number = "token" in argument ? numberOf(sceneInPlay()?.tokens.get(argument.token)) : undefined;
    if (number !== undefined) return text("horde.numbered", { name: argument, number });
    return "key" in argument ? withNumbers(argument) : argument;
  };
  return text(key, Object.fromEntries(Object.entries(args).map(([name, argument]) => [name, told(argument)])));
}
