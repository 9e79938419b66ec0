// A strict content security policy blocks <style> in a shadow root, but not an adopted sheet.

// Raw, since the minifier would rewrite light-dark() to need properties that no host page sets.
import colours from "../styles/colours.css?raw";
import rules from "../styles/elements.css?inline";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet can only be adopted in the document that made it. */
export function styleSheet(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(colours + rules);
    sheets.set(document, sheet);
  }
  return sheet;
}
