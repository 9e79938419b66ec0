// A strict content security policy blocks <style> in a shadow root, but not an adopted sheet.

import rules from "../styles/elements.css?inline";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet can only be adopted in the document that made it. */
export function styleSheet(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(rules);
    sheets.set(document, sheet);
  }
  return sheet;
}
