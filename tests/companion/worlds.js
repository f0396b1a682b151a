// The same small fight in each stand-in game system.
export { hostOptions, MODULE } from "../../table/hosts/worlds.js";
