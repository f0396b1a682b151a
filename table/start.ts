/** `npm start`. Reads PORT, FOUNDRY_VERSION (13 or 14) and LATENCY (milliseconds for a round trip). */
import { startTable } from "./server/http.ts";

const DEFAULT_PORT = 30013;

function wholeNumber(name: string, fallback: number, min: number, max: number): number {
  const text = process.env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
}

try {
  const { url } = await startTable({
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
