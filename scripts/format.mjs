// npm run format
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust, setUpRustLinters } from "./setup/rust.mjs";
import { packageProgram, run } from "./support/commands.mjs";
import { main } from "./support/failure.mjs";

await main(async () => {
  await setUpPackages();
  await setUpRust();
  await setUpRustLinters();
  await run(["cargo", "fmt", "--all"], "rustfmt failed: see the message above.");
  await run(
    [...packageProgram("@biomejs/biome", "biome"), "check", "--write"],
    "What Biome reports above has to be fixed by hand.",
  );
});
