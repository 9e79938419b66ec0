// The site's page: keeps the address and the calculator in step. The element never does that itself.

import "./elements.ts";

/** Safari throws after 100 address changes in 30 seconds. */
const ADDRESS_INTERVAL = 350;

const calculator = document.querySelector("ik-calculator");
/** The address as last read or written. Any other is a new link, waiting to be read. */
let address = location.hash;
let pause: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  if (!calculator || pause !== undefined || location.hash !== address) return;
  if (address === `#${calculator.link}`) return;
  try {
    history.replaceState(null, "", `#${calculator.link}`);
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
  if (calculator) calculator.link = address;
}

if (location.hash) readAddress();
addEventListener("hashchange", readAddress);
calculator?.addEventListener("ik-change", writeAddress);
