// The site's page.

import "./elements.ts";
import { Address } from "./page/address.ts";
import { openEmbedDialog } from "./page/embed-dialog.ts";
import { serveFrame } from "./page/frame.ts";
import { keepOwnSource } from "./page/saved-copy.ts";

keepOwnSource();
const address = new Address();
serveFrame();
document.getElementById("embed")?.addEventListener("click", () => {
  openEmbedDialog(address.view, address.element);
});
