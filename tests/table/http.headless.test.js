import { once } from "node:events";
import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../table/server/http.ts";

let table;
beforeAll(async () => {
  table = await startTable({ system: "tests/table/probe" });
});
afterAll(() => table.close());

async function statusOf(path, headers) {
  const [response] = await once(get(new URL(path, table.url), { headers }), "response");
  response.resume();
  return response.statusCode;
}

test("the table serves its page and the system's folder, on loopback", async () => {
  expect(new URL(table.url).hostname).toBe("127.0.0.1");
  expect(await statusOf("/")).toBe(200);
  expect(await statusOf("/systems/probe/system.json")).toBe(200);
  expect(await statusOf("/systems/probe/missing.json")).toBe(404);
});

test("it refuses a request that names another host, or comes from another site's page", async () => {
  expect(await statusOf("/", { host: "elsewhere.invalid" })).toBe(403);
  expect(await statusOf("/", { origin: "http://elsewhere.invalid" })).toBe(403);
  const socket = new WebSocket(new URL("/socket", table.url), { origin: "http://elsewhere.invalid" });
  await expect(once(socket, "open")).rejects.toThrow("403");
});

test("it answers an unknown seat by naming the real ones", async () => {
  const socket = new WebSocket(new URL("/socket", table.url));
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", id: 1, user: "nobody" }));
  const [reply] = await once(socket, "message");
  expect(JSON.parse(reply).error).toBe('There is no seat "nobody". Try gm, gm2, player1, player2.');
});
