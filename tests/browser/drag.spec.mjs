// What keeps a drag quick must never leave the page showing something stale.

import { expect } from "@playwright/test";
import { centre, field, open, pixels, section, test, verdict } from "../support/page.mjs";

const canvas = (page) => page.locator('[data-chart="arm"] canvas');
const setLink = (page, link) =>
  page.locator("ik-calculator").evaluate((element, link) => {
    element.link = link;
  }, link);

/** Every reading of the clock then uses up a frame's time. */
const makeSlow = (page) =>
  page.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 20);
  });

/** Drags outwards with no pause between moves, and returns what showed after each. */
function dragOut(handle, moves) {
  const root = handle.getRootNode();
  const { x, y, width, height } = handle.getBoundingClientRect();
  const send = (type, across) => {
    const at = { clientX: x + width / 2 + across, clientY: y + height / 2 - across };
    handle.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true }));
  };
  send("pointerdown", 0);
  return Array.from({ length: moves }, (_, move) => {
    send("pointermove", 2 * (move + 1));
    return {
      picture: root.querySelector('[data-chart="arm"] canvas').toDataURL(),
      figures: root.querySelector('[data-section="figures"]').textContent,
      x: root.getElementById("x").value,
      verdict: root.querySelector('[data-section="verdict"]').textContent,
      error: root.host.result.error,
    };
  });
}

test("on a slow computer the picture follows every move, and the text follows as one", async ({
  page,
}) => {
  await open(page);
  await makeSlow(page);
  const shown = await page.getByLabel(/^Target at/).evaluate(dragOut, 40);
  const distinct = (key) => new Set(shown.map((moment) => moment[key])).size;
  expect(distinct("picture")).toBe(40);
  expect(distinct("figures")).toBeGreaterThan(5);
  expect(distinct("figures")).toBeLessThan(20);
  const changes = (key) =>
    shown.slice(-20).map((moment, at) => moment[key] !== shown.at(at - 21)[key]);
  expect(changes("verdict")).toEqual(changes("figures"));
  expect(changes("x")).toEqual(changes("figures"));

  // The pointer rests, still held down.
  await expect(section(page, "figures")).toContainText(shown.at(-1).error.toPrecision(3));
  await expect(verdict(page)).toContainText("Out of reach");
  const link = await page.locator("ik-calculator").evaluate((element) => element.link);
  await expect(field(page, "Target X")).toHaveValue(new URLSearchParams(link).get("x"));
});

test("a chart looks the same whatever it showed before", async ({ page }) => {
  const link = "lengths=3,2,2&x=3&y=3&limits=-90..90&orientation=20";
  await open(page, link);
  const fresh = await pixels(canvas(page));
  const others = ["limits=-60..60", "orientation=50", "lengths=2,3,2", "x=oops"];
  for (const other of others) {
    const changed = new URLSearchParams(link);
    changed.set(...other.split("="));
    await setLink(page, `${changed}`);
    expect(await pixels(canvas(page)), other).not.toBe(fresh);
    await setLink(page, link);
    await expect.poll(() => pixels(canvas(page)), other).toBe(fresh);
  }
});

test("a chart that the browser has wiped is painted again", async ({ page }) => {
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (spare, ...rest) {
      this.canvas.spare = spare;
      drawImage.call(this, spare, ...rest);
    };
  });
  await open(page);
  const before = await pixels(canvas(page));
  await canvas(page).evaluate((shown) => {
    for (const wiped of [shown, shown.spare]) wiped.getContext("2d").reset();
    shown.spare.dispatchEvent(new Event("contextrestored"));
  });
  expect(await pixels(canvas(page))).toBe(before);
});

test("Escape cancels a drag, even one that began on the background", async ({ page }) => {
  await open(page);
  const { x, y } = await centre(canvas(page));
  await page.mouse.move(x - 90, y - 90);
  await page.mouse.down();
  await page.mouse.move(x - 60, y - 90);
  await expect(field(page, "Target X")).not.toHaveValue("6");
  await page.keyboard.press("Escape");
  await expect(field(page, "Target X")).toHaveValue("6");
});

test("an element that is removed during a drag comes back free to resize", async ({ page }) => {
  await open(page);
  const pinned = page.locator('[style*="height"]:not(body)');
  await page.getByLabel(/^Target at/).evaluate(dragOut, 2);
  await expect(pinned).not.toHaveCount(0);
  await page.locator("ik-calculator").evaluate(async (element) => {
    const { parentNode } = element;
    element.remove();
    await new Promise(requestAnimationFrame);
    parentNode.append(element);
  });
  await expect(pinned).toHaveCount(0);
});
