// The page's part of a link. Every other parameter is an element's, and is read in Rust.

export const HOME = "calculator";
export const ONE_FILE = "ik-calculator.html";

/** The value of a parameter that is a plain word; "" for one with no value. */
export function parameter(link: string, name: string): string | null {
  return new URLSearchParams(link.replace(/^#/, "")).get(name);
}

export function isEmbedded(link: string): boolean {
  const value = parameter(link, "embed");
  return value !== null && !["off", "false", "0", "no"].includes(value);
}

/** The link to a view in the state that `parts` describe, with its `#`. */
export function linkTo(view: string, ...parts: string[]): string {
  return `#${[view === HOME ? "" : `view=${view}`, ...parts].filter(Boolean).join("&")}`;
}
