// npm start [-- --port NUMBER]
import { parseArgs } from "node:util";
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust } from "./setup/rust.mjs";
import { buildSite } from "./steps/bundle.mjs";
import { serve } from "./steps/serve.mjs";
import { announce } from "./support/commands.mjs";
import { Failure, main } from "./support/failure.mjs";

const FIRST_PORT = 4173;

await main(async () => {
  const port = requestedPort();
  await setUpPackages();
  await setUpRust();
  await buildSite();
  const { url } = await serve("dist", {
    port: port ?? FIRST_PORT,
    strictPort: port !== undefined,
    open: isInteractiveDesktop(),
  });
  announce(`The calculator is at ${url} (Ctrl+C stops it)`);
});

function requestedPort() {
  const text = portOption() ?? (process.env.PORT || undefined);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Failure(`"${text}" is not a port: give a whole number up to 65535.`);
}

function portOption() {
  try {
    return parseArgs({ options: { port: { type: "string" } } }).values.port;
  } catch {
    throw new Failure('The only option is the port, as in "npm start -- --port 8080".');
  }
}

function isInteractiveDesktop() {
  const { CI, SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (!process.stdin.isTTY || !process.stdout.isTTY || CI || SSH_CONNECTION) return false;
  return ["darwin", "win32"].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}
