// A strict content security policy blocks <style> in a shadow root, but not an adopted sheet.

import arm from "../styles/arm.css?inline";
import calculator from "../styles/calculator.css?inline";
import controls from "../styles/controls.css?inline";
import many from "../styles/many.css?inline";
import print from "../styles/print.css?inline";
import report from "../styles/report.css?inline";
import theme from "../styles/theme.css?inline";
import working from "../styles/working.css?inline";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet can only be adopted in the document that made it. */
export function styleSheet(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync([theme, controls, report, calculator, arm, working, many, print].join(""));
    sheets.set(document, sheet);
  }
  return sheet;
}
