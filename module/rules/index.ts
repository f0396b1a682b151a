// The public library, `footing/rules`: plain data in and out.
export * as impact from "./impact/index.ts";
