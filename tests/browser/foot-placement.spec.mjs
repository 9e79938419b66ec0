import { expect } from "@playwright/test";
import { centre, field, pixels, test } from "../support/page.mjs";

const view = (page) => page.locator("ik-foot-placement");
const level = (page) => view(page).locator('[data-chart="level"] canvas');
const figure = (page, name) => view(page).locator(`dt:text-is("${name}") + dd`);
const button = (page, name) => view(page).getByRole("button", { name, exact: true });
const link = (page) => view(page).evaluate((element) => element.link);
const position = async (page) => Number(await field(view(page), "Position").inputValue());

async function open(page, state = "") {
  await page.goto(`./#view=foot-placement&${state}`);
  await expect(figure(page, "Pelvis drop")).toBeVisible();
}

async function depth(page, name) {
  await expect(figure(page, name)).toContainText("cm");
  return Number.parseFloat(await figure(page, name).textContent());
}

test("foot IK lands the hanging foot by dropping the pelvis", async ({ page }) => {
  await open(page);
  await expect(figure(page, "Near foot")).toHaveText("15.0 cm");
  await field(page, "Foot IK").check();
  await expect(figure(page, "Near foot")).toHaveText("0.0 cm");
  await expect(figure(page, "Pelvis drop")).toHaveText("15.0 cm");

  const plain = await pixels(level(page));
  await field(page, "Uncorrected pose").check();
  expect(await pixels(level(page))).not.toBe(plain);
});

test("the rough stretch is measured for the stages that are ticked", async ({ page }) => {
  await open(page, "speed=4");
  expect(await depth(page, "Without foot IK")).toBeGreaterThanOrEqual(13);
  expect(await depth(page, "With these stages")).toBeLessThanOrEqual(1);
  await field(page, "4. Look ahead and lift").uncheck();
  expect(await depth(page, "With these stages")).toBeGreaterThan(1);
});

test("it plays with a steady link, and a paused link restores the picture", async ({ page }) => {
  await open(page, "foot-ik=on");
  const before = await link(page);
  await button(page, "Play").click();
  await expect.poll(() => position(page)).toBeGreaterThan(0.3);
  expect(await link(page)).toBe(before);
  await button(page, "Pause").click();

  const [paused, picture] = [await link(page), await pixels(level(page))];
  await page.goto("about:blank");
  await open(page, paused);
  await expect.poll(async () => (await pixels(level(page))) === picture).toBe(true);
});

test("the ground is dragged by pointer and by keyboard", async ({ page }) => {
  await open(page, "position=5");
  const { x, y } = await centre(level(page));
  await page.mouse.move(x + 200, y);
  await page.mouse.down();
  expect(await position(page)).toBe(5);
  await page.mouse.move(x, y);
  await page.mouse.up();
  const dragged = await position(page);
  expect(dragged).toBeGreaterThan(5.5);

  await view(page).getByRole("application").press("ArrowLeft");
  expect(await position(page)).toBeGreaterThan(dragged);
});

test("asking for reduced motion pauses it", async ({ page }) => {
  await open(page);
  await button(page, "Play").click();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(button(page, "Play")).toBeVisible();
});

test("a change of speed keeps the stride in the link, until Start", async ({ page }) => {
  await open(page, "position=20&speed=2");
  expect(await link(page)).not.toContain("phase=");
  await field(page, "Speed").press("ArrowRight");
  await expect.poll(() => link(page)).toContain("phase=");
  await button(page, "Start").click();
  await expect.poll(() => link(page)).not.toContain("phase=");
});
