import type { Point } from "../../board/types.ts";

export type TokenDoc = TokenDocument.Implementation;

export interface Spot extends Point {
  elevation: number;
  /** v14 only. */
  level?: string;
}

interface TokenSource extends Spot {
  width: number;
  height: number;
  shape: CONST.TOKEN_SHAPES;
  rotation: number;
  sort: number;
  movementAction?: string | null;
  flags: Record<string, Record<string, unknown> | undefined>;
}

/** What is stored. The document's own position lags while the token is animated. */
export function storedToken(token: TokenDocument): TokenSource {
  return token._source as unknown as TokenSource;
}

export function idOf(token: TokenDocument): string {
  return token.id ?? "";
}

export function isAt(token: TokenDocument, place: Partial<Spot>): boolean {
  const source = storedToken(token);
  return (["x", "y", "elevation", "level"] as const).every(
    (key) => place[key] === undefined || place[key] === source[key],
  );
}
