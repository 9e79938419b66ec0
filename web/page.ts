// The site's page: shows one view, and keeps the address in step with it. An element never does.

import "./elements.ts";
import type { WidgetElement } from "./widget/element.ts";

/** Safari throws after 100 address changes in 30 seconds. */
const ADDRESS_INTERVAL = 350;
const HOME = "calculator";

const main = document.querySelector("main") as HTMLElement;
const tabs = new Map<string, HTMLAnchorElement>();
for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
  tabs.set(tab.dataset.view ?? "", tab);
}
/** Each view that has been opened. One that is not on show is out of the page, but keeps its state. */
const elements = new Map([[HOME, main.querySelector("ik-calculator") as WidgetElement]]);
let view = HOME;
/** The address as last read or written. Any other is a new link, waiting to be read. */
let address = location.hash;
let pause: ReturnType<typeof setTimeout> | undefined;

function currentLink(): string {
  const parts = [view === HOME ? "" : `view=${view}`, elements.get(view)?.link];
  return `#${parts.filter(Boolean).join("&")}`;
}

function writeAddress(): void {
  if (pause !== undefined || location.hash !== address || address === currentLink()) return;
  try {
    history.replaceState(null, "", currentLink());
    address = location.hash;
  } catch {
    // A sandboxed frame may forbid it, and then has no address bar to show it in.
    return;
  }
  pause = setTimeout(() => {
    pause = undefined;
    writeAddress();
  }, ADDRESS_INTERVAL);
}

function readAddress(): void {
  address = location.hash;
  // A view's tab leads back to it as it was left.
  tabs.get(view)?.setAttribute("href", currentLink());
  const named = new URLSearchParams(address.slice(1)).get("view") ?? HOME;
  view = tabs.has(named) ? named : HOME;

  const element = elements.get(view) ?? (document.createElement(`ik-${view}`) as WidgetElement);
  elements.set(view, element);
  element.link = address;
  if (!element.isConnected) main.replaceChildren(element);
  for (const [name, tab] of tabs) tab.ariaCurrent = name === view ? "page" : null;
  document.title = view === HOME ? "IK Calculator" : `${tabs.get(view)?.text} – IK Calculator`;
}

if (location.hash) readAddress();
addEventListener("hashchange", readAddress);
main.addEventListener("ik-change", () => {
  tabs.get(view)?.setAttribute("href", currentLink());
  writeAddress();
});
