import { Failure } from "../support/failure.mjs";
import { ROOT } from "../support/paths.mjs";

/**
 * Serves a built site to this computer only. Needs the npm packages.
 * @param {string} directory
 * @param {{ port: number, strictPort?: boolean, open?: boolean }} options Port 0 is any free port.
 *   A busy port gives way to the next, unless `strictPort` is set.
 */
export async function serve(directory, options) {
  const { preview } = await import("vite");
  const server = await preview({
    root: ROOT,
    logLevel: "warn",
    build: { outDir: directory },
    preview: { host: "127.0.0.1", ...options },
  }).catch((error) => {
    throw new Failure(`Could not serve the page (${error.message}): choose another port.`);
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.httpServer.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close() };
}
