/**
 * `npm start`. Reads PORT, FOUNDRY_VERSION (13 or 14), LATENCY (milliseconds for a round trip) and COMPANION (a
 * stand-in game system in which to open the companion module).
 */
import { startTable, type TableOptions } from "./server/http.ts";

const DEFAULT_PORT = 30013;

function wholeNumber(name: string, fallback: number, min: number, max: number): number {
  const text = process.env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
}

async function companionOptions(): Promise<TableOptions> {
  const names = process.env.COMPANION?.trim();
  if (!names) return {};
  const { demoOptions } = await import(new URL("./hosts/demo.js", import.meta.url).href);
  return demoOptions(names);
}

try {
  const { url } = await startTable({
    ...(await companionOptions()),
    port: wholeNumber("PORT", DEFAULT_PORT, 0, 65535),
    generation: wholeNumber("FOUNDRY_VERSION", 13, 13, 14) === 14 ? 14 : 13,
    latency: wholeNumber("LATENCY", 0, 0, 10_000),
  });
  console.log(`The practice table is at ${url}`);
} catch (error) {
  const { code, message, port } = error as Error & { code?: string; port?: number };
  console.error(code === "EADDRINUSE" ? `Port ${port} is in use. Set PORT to another, or to 0 for any.` : message);
  process.exitCode = 1;
}
