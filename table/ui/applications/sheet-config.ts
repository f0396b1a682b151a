import type { Document } from "../../client/documents/document.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";
import { JournalSheet } from "./journal-sheet.ts";
import type { RenderOptions } from "./options.ts";
import { RegionBehaviorConfig, RegionConfig } from "./region-sheets.ts";

interface Registration {
  documentName: string;
  Sheet: typeof DocumentSheetV2;
  types?: string[];
}
const registered: Registration[] = [
  { documentName: "JournalEntry", Sheet: JournalSheet },
  { documentName: "Region", Sheet: RegionConfig },
  { documentName: "RegionBehavior", Sheet: RegionBehaviorConfig },
];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    Sheet: typeof DocumentSheetV2,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
  },
};

export function createSheet(document: Document): DocumentSheetV2 | null {
  const found = registered.find(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(String(document.type)) ?? true),
  );
  return found ? new found.Sheet({ document }) : null;
}

export async function openSheet(document: Document | null | undefined, options: RenderOptions = {}): Promise<void> {
  if (!document?.sheet) throw new Error("There is no sheet for that.");
  await document.sheet.render({ ...options, force: true });
}
