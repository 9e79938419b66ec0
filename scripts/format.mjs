// npm run format
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust, setUpRustLinters } from "./setup/rust.mjs";
import { RUSTFMT_SCOPES } from "./steps/checks.mjs";
import { packageProgram, run } from "./support/commands.mjs";
import { main } from "./support/failure.mjs";

await main(async () => {
  await setUpPackages();
  await setUpRust();
  await setUpRustLinters();
  for (const scope of RUSTFMT_SCOPES) {
    await run(["cargo", "fmt", ...scope], "rustfmt failed: see the message above.");
  }
  await run(
    [...packageProgram("@biomejs/biome", "biome"), "check", "--write"],
    "What Biome reports above has to be fixed by hand.",
  );
});
