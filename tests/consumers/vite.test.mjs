// The tarball in a Vite project with no configuration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { assertReaches, NO_RUST, withTarball } from "./support.mjs";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const SERVERS = {
  "in development": async (config) =>
    (await createServer({ ...config, server: LOOPBACK })).listen(),
  built: async (config) => {
    await build(config);
    return preview({ ...config, preview: LOOPBACK });
  },
};

for (const [mode, start] of Object.entries(SERVERS)) {
  test(`${mode}, the solver, a worker and the element all answer`, async (t) => {
    const root = withTarball(t, "vite");
    const browser = await chromium.launch({ executablePath: process.env.IK_CALCULATOR_CHROMIUM });
    t.after(() => browser.close());
    const { PATH } = process.env;
    Object.assign(process.env, NO_RUST);
    t.after(() => Object.assign(process.env, { PATH }));
    const server = await start({ root, logLevel: "warn" });
    try {
      await assertPageAnswers(await browser.newPage(), server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  });
}

async function assertPageAnswers(page, url) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  for (const id of ["main", "worker", "element"]) {
    assertReaches(JSON.parse(await page.locator(`#${id}:not(:empty)`).textContent()));
  }
  await expect(page.locator("ik-calculator canvas").first()).toBeVisible();
  assert.deepEqual(errors, []);
}
