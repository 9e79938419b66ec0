import { readFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { normalizePath } from "vite";
import { ROOT } from "../support/paths.mjs";

const QUERY = "?bytes";
// A leading NUL marks a virtual module. The suffix keeps Vite's own .wasm handling away.
const PREFIX = "\0wasm-bytes:";
const SUFFIX = ".js";

/**
 * A Vite plugin: `import loadBytes from "./x.wasm?bytes"` gives `() => Promise<BufferSource>`.
 * Loading bytes, not streaming, works whatever MIME type a server gives the file.
 * @param {"file" | "base64" | "characters"} form The bytes go in a file beside the script, or in
 *   it. As characters they compress a fifth better than as base64, but have to stay UTF-8.
 * @returns {import("vite").Plugin}
 */
export function wasmBytes(form) {
  return {
    name: "wasm-bytes",
    enforce: "pre",
    resolveId(source, importer) {
      if (!importer || !source.endsWith(`.wasm${QUERY}`)) return null;
      const file = resolve(dirname(importer), source.slice(0, -QUERY.length));
      // The id can appear in a comment in the bundle, so it is not an absolute path.
      return PREFIX + normalizePath(relative(ROOT, file)) + SUFFIX;
    },
    // The file then arrives while the script that asks for it is still loading.
    transformIndexHtml(_, { bundle = {} }) {
      const files = Object.keys(bundle).filter((name) => name.endsWith(".wasm"));
      const hint = { rel: "preload", as: "fetch", crossorigin: true };
      return files.map((name) => ({
        tag: "link",
        attrs: { ...hint, href: `./${name}` },
        injectTo: "head",
      }));
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const file = resolve(ROOT, id.slice(PREFIX.length, -SUFFIX.length));
      if (form === "file") return fetchingLoader(file);
      if (form === "base64") return decodingLoader(`atob("${await readFile(file, "base64")}")`);
      return decodingLoader(JSON.stringify(await readFile(file, "latin1")));
    },
  };
}

/** @param {string} text Code for a string with one character to a byte. */
function decodingLoader(text) {
  return `
    export default async function loadBytes() {
      const text = ${text};
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return bytes;
    }`;
}

/** @param {string} file */
function fetchingLoader(file) {
  return `
    import url from ${JSON.stringify(`${normalizePath(file)}?url`)};
    export default async function loadBytes() {
      const response = await fetch(url).catch((cause) => {
        throw new Error("Could not load " + url + ": the request failed.", { cause });
      });
      if (response.ok) return response.arrayBuffer();
      throw new Error("Could not load " + url + ": the server answered " + response.status + ".");
    }`;
}
