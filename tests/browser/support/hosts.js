// A static host and a reverse proxy, on free loopback ports.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { extname, join } from "node:path";

/** @import { Scope } from "./desktop.js" */
/** @import { IncomingMessage, ServerResponse } from "node:http" */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Answers under `prefix`, and gives 404 outside it.
 * @param {Scope} scope
 * @param {string} prefix A path that begins and ends with a slash.
 * @param {(path: string, request: IncomingMessage, response: ServerResponse) => void} answer
 */
export async function host(scope, prefix, answer) {
  /** @type {string[]} The paths outside the prefix that were asked for. */
  const strays = [];
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    if (path.startsWith(prefix)) {
      answer(path.slice(prefix.length), request, response);
    } else {
      strays.push(path);
      response.writeHead(404).end();
    }
  });
  const stop = () => server.close().closeAllConnections();
  scope.after(stop);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${prefix}`, strays, stop };
}

/**
 * Every file under a folder, by its relative path.
 * @param {string} folder
 * @returns {Map<string, Buffer | string>}
 */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * @param {Map<string, Buffer | string>} files
 * @param {string} path
 * @param {ServerResponse} response
 */
export function sendFile(files, path, response) {
  const name = path.split("?")[0] || "index.html";
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(files.has(name) ? 200 : 404, { "content-type": type }).end(files.get(name));
}

/**
 * A plain static host, which neither compresses nor has an API.
 * @param {Scope} scope
 * @param {string} prefix
 * @param {Map<string, Buffer | string>} files
 */
export function staticHost(scope, prefix, files) {
  return host(scope, prefix, (path, _, response) => sendFile(files, path, response));
}

/**
 * Puts a site under `prefix`, as nginx's `location PREFIX { proxy_pass SITE; }` does.
 * @param {Scope} scope
 * @param {string} prefix
 * @param {string} site
 * @param {(from: IncomingMessage, to: ServerResponse) => unknown} relay Sends an answer's body.
 */
export function proxy(scope, prefix, site, relay = (from, to) => from.pipe(to)) {
  return host(scope, prefix, (path, request, response) => {
    const headers = { ...request.headers, host: new URL(site).host };
    const upstream = forward(site + path, { method: request.method, headers }, (answer) => {
      relay(answer, response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(upstream).on("error", () => response.destroy());
  });
}
