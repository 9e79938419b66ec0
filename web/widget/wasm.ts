// The one wasm instance that every element on the page shares.

import { initSync } from "../../build/wasm/widgets/ik.js";
import loadBytes from "../../build/wasm/widgets/ik_bg.wasm?bytes";

export { inkNames, Model, singleLine } from "../../build/wasm/widgets/ik.js";

let loading: Promise<void> | undefined;

export function loadWasm(): Promise<void> {
  loading ??= (async () => {
    initSync({ module: await WebAssembly.compile(await loadBytes()) });
  })();
  return loading;
}

/** What to tell the reader, and the page's author, when `loadWasm` has failed. */
export function whyNotLoaded(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  let remedy = "Reload the page to try again.";
  if (typeof WebAssembly === "undefined") remedy = "Turn it on in this browser, or use another.";
  else if (/Content.Security.Policy|CSP|unsafe-eval|disallowed/i.test(cause)) {
    remedy = "The site’s owner can add 'wasm-unsafe-eval' to script-src in its security policy.";
  }
  return `This needs WebAssembly, which could not start here. ${remedy} (${cause})`;
}
