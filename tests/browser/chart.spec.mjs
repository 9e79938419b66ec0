import { expect } from "@playwright/test";
import { centre, field, open, pixels, test, verdict } from "../support/page.mjs";

const handle = (page) => page.getByLabel(/^Target at/);
const canvas = (page) => page.locator('[data-chart="arm"] canvas');
const targetX = async (page) => Number(await field(page, "Target X").inputValue());

test("the target stays under the mouse, also out of reach", async ({ page }) => {
  await open(page);
  const from = await centre(handle(page));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 50, from.y - 80, { steps: 5 });
  await page.mouse.up();
  const to = await centre(handle(page));
  expect(Math.hypot(to.x - from.x - 50, to.y - from.y + 80)).toBeLessThan(1.5);
  expect(await targetX(page)).toBeGreaterThan(7);
  await expect(verdict(page)).toContainText("Out of reach");
});

test("the target moves by keyboard, finely with Shift", async ({ page }) => {
  await open(page);
  await handle(page).press("ArrowLeft");
  await handle(page).press("Shift+ArrowUp");
  await expect(field(page, "Target X")).toHaveValue("5.8");
  await expect(field(page, "Target Y")).toHaveValue("2.02");
});

test("the chart follows the colour scheme", async ({ page }) => {
  await open(page);
  const light = await pixels(canvas(page));
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixels(canvas(page))).not.toBe(light);
});

test("on a laptop nothing essential needs scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await open(page);
  for (const part of [field(page, "Tolerance"), verdict(page), canvas(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 900 }, deviceScaleFactor: 3, hasTouch: true });

  test("it fits, and is drawn at the screen's density", async ({ page }) => {
    await open(page, "lengths=400,300,200,100,50&x=-612&y=-233&tolerance=1e-10");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const density = await canvas(page).evaluate((element) => element.width / element.clientWidth);
    expect(density).toBe(3);
  });

  test("the target drags by touch", async ({ page, context }) => {
    await open(page);
    const { x, y } = await centre(handle(page));
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x: x + 15, y }]);
    await touch("touchMove", [{ x: x - 40, y: y + 30 }]);
    await touch("touchEnd", []);
    await expect.poll(() => targetX(page)).toBeLessThan(3.5);
  });
});
