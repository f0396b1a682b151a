import { readData } from "../package/files.ts";
import { asset, idOf, type PackDocument } from "./document.ts";

const OBSERVER = 2;

export function macroPack(): PackDocument[] {
  const macros = readData<Record<string, { icon: string; command: string }>>("packs/macros.yaml");
  return Object.entries(macros).map(([name, { icon, command }]) => ({
    _id: idOf("macro", name),
    name,
    type: "script",
    // A macro needs one. Importing it makes the importer its author.
    author: idOf("author"),
    // Players see those that come with the sample fights, and may run them.
    ownership: { default: OBSERVER },
    img: asset(`items/${icon}`),
    command: command.trim(),
  }));
}
