// The one wasm instance that every element on the page shares.

import instantiate from "../../build/wasm/widgets/ik.js";
import loadBytes from "../../build/wasm/widgets/ik_bg.wasm?bytes";

export { inkNames, Model, singleLine } from "../../build/wasm/widgets/ik.js";

let loading: Promise<void> | undefined;
let loaded = false;

export function loadWasm(): Promise<void> {
  loading ??= (async () => {
    await instantiate({ module_or_path: await loadBytes() });
    loaded = true;
  })();
  return loading;
}

export function isWasmLoaded(): boolean {
  return loaded;
}
