import type { TokenDocument } from "../../client/documents/token.ts";
import { ask, formGroup } from "../applications/dialog.ts";
import { html, select } from "../dom.ts";

const SIZES = [0.5, 1, 2, 3, 4, 5, 6];

export async function configureToken(token: TokenDocument): Promise<void> {
  const sizes = [...new Set([...SIZES, token.width])].map((cells) => [String(cells), String(cells)] as const);
  const answer = await ask(
    "Name and size",
    "Save",
    formGroup("Name", html("input", { type: "text", name: "name", value: token.name, autofocus: true })),
    formGroup("Size in cells", select({ name: "cells" }, sizes, String(token.width))),
  );
  if (!answer) return;
  const cells = Number(answer.cells);
  const size = cells !== token.width && { width: cells, height: cells };
  await token.update({ name: String(answer.name).trim() || token.name, ...size });
}
