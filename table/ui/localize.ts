import { game } from "../client/game.ts";

export const localize = (key: string): string => game.i18n.localize(key);
