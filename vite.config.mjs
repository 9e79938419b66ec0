import { defineConfig } from "vite";
import { wasmBytes } from "./scripts/steps/wasm-bytes.mjs";

/**
 * `--mode NAME` builds lib/NAME.js. Each entry is built alone, so the two share no chunk.
 * @type {Record<string, string>}
 */
const LIBRARY_ENTRIES = { solver: "web/solver/index.ts", elements: "web/elements.ts" };

/** @type {import("vite").UserConfig} */
const site = {
  base: "./",
  appType: "mpa",
  plugins: [wasmBytes({ inline: false })],
  // A strict Content Security Policy refuses data: URLs.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
};

/**
 * @param {string} name
 * @param {string} entry
 * @returns {import("vite").UserConfig}
 */
function library(name, entry) {
  return {
    publicDir: false,
    plugins: [wasmBytes({ inline: true })],
    build: {
      outDir: "lib",
      emptyOutDir: false,
      lib: { entry, formats: ["es"], fileName: name },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  };
}

export default defineConfig(({ mode }) => {
  const entry = LIBRARY_ENTRIES[mode];
  return entry ? library(mode, entry) : site;
});
