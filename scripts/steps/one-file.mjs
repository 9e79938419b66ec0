// Vite plugins for the two builds that stand alone: the classic script and the one-file page.

/**
 * Makes each script read the same in a page of any encoding, and safe to put between script tags.
 * @returns {import("vite").Plugin}
 */
export function portableScripts() {
  return {
    name: "portable-scripts",
    enforce: "post",
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === "chunk") output.code = portable(output.code);
      }
    },
  };
}

/**
 * Writes index.html with its script, stylesheet and icon inside it, and nothing else.
 * @param {string} fileName
 * @returns {import("vite").Plugin}
 */
export function onePage(fileName) {
  return {
    name: "one-page",
    enforce: "post",
    generateBundle(_, bundle) {
      /** @param {string} address */
      const take = (address) => {
        const name = address.replace(/^\.\//, "");
        const output = bundle[name] ?? this.error(`${name} is not part of the bundle.`);
        delete bundle[name];
        return output.type === "chunk" ? output.code : Buffer.from(output.source).toString();
      };
      const source = take("index.html").replace(
        /<script [^>]*src="([^"]+)"[^>]*><\/script>|<link rel="(icon|stylesheet)"[^>]*href="([^"]+)"[^>]*>/g,
        (_, script, relation, address) => {
          if (script) return `<script type="module">${take(script)}</script>`;
          if (relation === "stylesheet") return `<style>${take(address)}</style>`;
          return `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(take(address))}">`;
        },
      );
      const left = Object.keys(bundle);
      if (left.length > 0) this.error(`${fileName} would have to request ${left.join(", ")}.`);
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/**
 * These characters only occur in strings and regular expressions, where an escape means the same.
 * @param {string} code Minified.
 */
function portable(code) {
  return code.replace(
    /[\u0080-\uffff]|<(?=\/script|!--)/gi,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
