import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { type WebSocket, WebSocketServer } from "ws";
import type { Transport } from "../protocol.ts";
import { bundlePage } from "../ui/bundle.ts";
import { loadPackage } from "./packages.ts";
import { type ServerOptions, TableServer } from "./table-server.ts";

export interface TableOptions extends Omit<ServerOptions, "system" | "modules" | "clock"> {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Folders that hold a `system.json` and a `module.json`. */
  system?: string;
  modules?: string[];
  /** The packages will not be built again meanwhile, so a browser may keep their files. */
  cached?: boolean;
}

export interface RunningTable {
  url: string;
  server: TableServer;
  /** Puts another world at the same address, with the same packages. Tabs that connect from now on join that one. */
  layAnew(options: TableOptions): TableServer;
  close(): Promise<void>;
}

const AN_HOUR = 3600;

/** Keeps other sites' pages out, whether they call this port or have their own name pointed at it. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function transportOf(socket: WebSocket): Transport {
  socket.on("error", () => socket.terminate());
  return {
    send: (text) => socket.send(text),
    close: () => socket.close(),
    listen(onText, onClose) {
      socket.on("message", (data: Buffer) => onText(data.toString()));
      socket.on("close", onClose);
    },
  };
}

/** Serves the page, the packages and the world on the loopback address. */
export async function startTable(options: TableOptions = {}): Promise<RunningTable> {
  const system = await loadPackage("system", options.system ?? "dist/footing");
  const modules = await Promise.all((options.modules ?? []).map((folder) => loadPackage("module", folder)));
  const serverFor = (options: TableOptions) => new TableServer({ ...options, system, modules });
  let server = serverFor(options);
  const serving = options.cached ? { maxAge: AN_HOUR } : { dev: true };
  const page = sirv(await bundlePage(), serving);
  const mounts = [system, ...modules].map(({ kind, manifest, folder }) => ({
    prefix: `/${kind}s/${manifest.id}/`,
    serve: sirv(folder, serving),
  }));

  const http = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end("The practice table serves this computer only.");
    const mount = mounts.find(({ prefix }) => request.url?.startsWith(prefix));
    if (mount) request.url = request.url?.slice(mount.prefix.length - 1);
    (mount?.serve ?? page)(request, response);
  });
  const sockets = new WebSocketServer({ noServer: true });
  http.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (!isLocal(request) || request.url !== "/socket") return void stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, stream, head, (socket) => server.accept(transportOf(socket)));
  });
  await once(http.listen(options.port ?? 0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/`,
    get server() {
      return server;
    },
    layAnew: (options) => (server = serverFor(options)),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(http.close(), "close");
      http.closeAllConnections();
      await closed;
    },
  };
}
