// A static server that behaves as badly as a course platform may.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base } from "./page.mjs";

/** No charset, and no type for .wasm. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * `await host({ folder, headers, files })` serves the built site and `files` (name: contents) in
 * `folder`, and nothing outside it. It gives the folder's `url`, and the `requests` made so far.
 */
export const test = base.extend({
  // Each host has its own port, so the tests judge requests themselves.
  page: async ({ context }, use) => {
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    base.expect(errors).toEqual([]);
  },

  host: async ({ baseURL }, use) => {
    const servers = [];
    await use(async ({ folder = "/", headers = {}, files = {} } = {}) => {
      const requests = [];
      const server = createServer(async (request, response) => {
        const path = decodeURIComponent(request.url.split("?")[0]);
        const name = path.slice(folder.length) || "index.html";
        const body = path.startsWith(folder) && (files[name] ?? (await builtFile(baseURL, name)));
        requests.push({ path, found: Boolean(body) });
        const type = TYPES[extname(name)] ?? "text/plain";
        response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body || "");
      });
      servers.push(server.listen(0, "127.0.0.1"));
      await once(server, "listening");
      return { url: `http://127.0.0.1:${server.address().port}${encodeURI(folder)}`, requests };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** The bytes of a file of the site under test, or undefined if it has none of that name. */
export async function builtFile(baseURL, name) {
  const response = await fetch(baseURL + name);
  return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined;
}
