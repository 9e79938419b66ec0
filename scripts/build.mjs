// npm run build
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust } from "./setup/rust.mjs";
import { buildLibrary, buildSite } from "./steps/bundle.mjs";
import { main } from "./support/failure.mjs";

await main(async () => {
  await setUpPackages();
  await setUpRust();
  await buildSite();
  await buildLibrary();
});
