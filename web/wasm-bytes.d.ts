/** Provided by scripts/steps/wasm-bytes.mjs: fetched in the site, inlined in the library. */
declare module "*.wasm?bytes" {
  export default function loadBytes(): Promise<BufferSource>;
}
