// How smooth the page is with the processor slowed four times. See docs/performance.md.
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/steps/serve.mjs";
import { figure, printTable } from "./markdown.mjs";

const SLOWDOWN = 4;
const FRAMES = 300;
const VIEWS = {
  Calculator: "",
  "Calculator, five limited bones": "lengths=1,1,1,1,1&x=2&y=2&limits=-90..90",
  "Two bones": "view=two-bone",
  "CCD against FABRIK": "view=compare",
  "Look-at": "view=look-at",
  "Foot placement": "view=foot-placement&foot-ik=on&position=16",
};
const LARGEST = "lengths=1,1,1,1,1&x=3&y=3.99999&solver=ccd&max-iterations=100000&tolerance=1e-30";

/** In the page: drags a handle round a circle, and times each frame until it has been painted. */
async function drag(handle, frames) {
  const { x, y, width, height } = handle.getBoundingClientRect();
  const send = (type, turn) => {
    const clientX = x + width / 2 + 40 * (Math.cos(turn) - 1);
    const clientY = y + height / 2 + 40 * Math.sin(turn);
    handle.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, pointerId: 1 }));
  };
  const [{ port1, port2 }, times] = [new MessageChannel(), []];
  send("pointerdown", 0);
  for (let frame = 1; frame <= frames; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    send("pointermove", frame / 10);
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  send("pointerup", frames / 10);
  return times.sort((a, b) => a - b);
}

const server = await serve("dist", { port: 0 });
const browser = await chromium.launch({
  executablePath: process.env.IK_CALCULATOR_CHROMIUM,
  args: ["--disable-quic"],
});

async function openSlowed(link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    window.firstAnswer = new Promise((shown) => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        CanvasRenderingContext2D.prototype.fillText = fillText;
        setTimeout(() => shown(performance.now()));
        fillText.apply(this, args);
      };
    });
  });
  await page.goto(`${server.url}#${link}`);
  return { page, loaded: await page.evaluate(() => window.firstAnswer) };
}

const rows = [];
for (const [name, link] of Object.entries(VIEWS)) {
  const { page, loaded } = await openSlowed(link);
  await page.waitForTimeout(1500);
  const times = await page.locator(".handle").first().evaluate(drag, FRAMES);
  rows.push([
    name,
    ...[loaded, times[FRAMES / 2], times[FRAMES * 0.95 - 1]].map((time) => `${figure(time)} ms`),
  ]);
  await page.close();
}
rows.push([
  "Calculator, 100,000 iterations",
  `${figure((await openSlowed(LARGEST)).loaded)} ms`,
  "",
  "",
]);
printTable(
  "The page, slowed four times",
  ["View", "First answer", "Median frame", "95% of frames"],
  rows,
);
await browser.close();
await server.close();
