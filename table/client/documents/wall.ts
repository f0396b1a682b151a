import { isV14 } from "../connection.ts";
import { CONST } from "../constants.ts";
import { ArrayField, type Schema, SetField } from "../fields.ts";
import { offerClass } from "../surface.ts";
import { Document } from "./document.ts";
import { isOnLevel } from "./level.ts";
import { basics, number, text } from "./schema.ts";

export class WallDocument extends Document {
  static override documentName = "Wall";

  declare c: number[];
  declare move: number;
  declare door: number;
  declare ds: number;
  declare dir: number;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      c: new ArrayField(number(0, { integer: true }), { validate: (ends) => (ends as number[]).length === 4 }),
      move: number(20, { choices: [0, 20] }),
      sight: number(20),
      light: number(20),
      sound: number(20),
      door: number(0),
      ds: number(0),
      dir: number(0),
      ...(isV14() ? { levels: new SetField(text()) } : {}),
    };
  }

  get isOpen(): boolean {
    return this.door !== CONST.WALL_DOOR_TYPES.NONE && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  _blocksMovement(level: string | undefined): boolean {
    return this.move !== 0 && !this.isOpen && isOnLevel(this, level);
  }
}
offerClass("WallDocument", WallDocument);
