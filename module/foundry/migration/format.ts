/** The format of an actor's or an item's Footing data. Raising it needs a step in `steps.ts`. */
export const DATA_FORMAT = 1;
