// The public library, `footing/rules`: plain data in and out.
export * as grit from "./grit/index.ts";
export * as ground from "./ground/index.ts";
export * as impact from "./impact/index.ts";
export * as legs from "./legs/index.ts";
