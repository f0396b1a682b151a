import { statSync } from "node:fs";

export function scriptSizes() {
  const bytesOf = (id) => statSync(`dist/${id}/${id}.mjs`).size;
  return { scriptBytes: bytesOf("footing"), companionScriptBytes: bytesOf("footing-companion") };
}
