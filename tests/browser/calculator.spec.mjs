import { expect } from "@playwright/test";
import { ARMS, assertAnswers } from "../support/arms.mjs";
import { field, open, pixels, result, test, verdict } from "../support/page.mjs";

test("opens on a solved example", async ({ page }) => {
  await open(page);
  await expect(verdict(page)).toContainText("Converged");
  await expect(page.locator('[data-section="figures"]')).toContainText("(6.000, 2.000)");
  await expect(page.getByRole("row", { name: "θ₁" })).toContainText("-3.30");
  await expect(page.getByRole("row", { name: "θ₂" })).toContainText("51.32");
  await field(page, "Angles in").selectOption("Radians");
  await expect(page.getByRole("row", { name: "θ₂" })).toContainText("0.8957");
});

test("answers the reference arms", async ({ page }) => {
  await open(page);
  await page.getByText("Limits, orientation, start and base").click();
  for (const arm of ARMS) {
    await field(page, "Joint limits").fill(arm.limits_deg ? JSON.stringify(arm.limits_deg) : "");
    await field(page, "End orientation").fill(String(arm.orientation_deg ?? ""));
    await field(page, "Start pose").fill(arm.start_deg?.join(", ") ?? "");
    await field(page, "Bone lengths").fill(arm.lengths.join(", "));
    await field(page, "Target X").fill(String(arm.target[0]));
    await field(page, "Target Y").fill(String(arm.target[1]));
    assertAnswers(arm, await result(page));
    await expect(verdict(page)).toContainText(arm.status, { ignoreCase: true });
  }
});

test("keeps the count and the lengths in step", async ({ page }) => {
  await open(page);
  await field(page, "Bone lengths").fill("4,3,2.50");
  await expect(field(page, "Number of bones")).toHaveValue("3");
  await field(page, "Number of bones").press("ArrowDown");
  await expect(field(page, "Bone lengths")).toHaveValue("4,3");
  await field(page, "Number of bones").fill("3");
  await expect(field(page, "Bone lengths")).toHaveValue("4,3,2.50");
});

test("the address reproduces the problem", async ({ page, context }) => {
  await open(page);
  await field(page, "Bone lengths").fill("1 + 3; 3,5");
  await page.getByRole("button", { name: "Elbow up" }).click();
  await field(page, "Tolerance").fill("1e-6");
  await expect(page).toHaveURL(/tolerance=1e-6/);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, "Bone lengths")).toHaveValue("1 + 3; 3,5");
  expect(await result(other)).toEqual(await result(page));
  expect((await result(other)).angles[1]).toBeLessThan(0);
});

test("a stuck solver offers Auto", async ({ page }) => {
  await open(page, "lengths=40,40,40&x=100&y=0&solver=fabrik");
  await expect(verdict(page)).toContainText("lie on one line");
  await page.getByRole("button", { name: "Solve with Auto" }).click();
  await expect(verdict(page)).toContainText("Converged");
});

test("iterations can be stepped through and overlaid", async ({ page }) => {
  await open(page, "solver=ccd");
  const canvas = page.locator('[data-chart="arm"] canvas');
  const seen = new Set([await pixels(canvas)]);
  await field(page, "Step").fill("1");
  await expect(page.getByText(/^Iteration 1 of/)).toBeVisible();
  seen.add(await pixels(canvas));
  await field(page, "Show every iteration").check();
  seen.add(await pixels(canvas));
  expect(seen.size).toBe(3);
  await expect(page.getByRole("img", { name: "Error against iteration" })).toBeVisible();
});

test("an element follows its attributes and announces each result", async ({ page }) => {
  await open(page);
  const statuses = await page.evaluate(async () => {
    const element = document.createElement("ik-calculator");
    const heard = [];
    element.addEventListener("ik-result", ({ detail }) => heard.push(detail?.status ?? null));
    element.setAttribute("lengths", "1\n1");
    document.body.append(element);
    for (const x of ["1", "oops"]) {
      await new Promise(requestAnimationFrame);
      element.setAttribute("y", "0");
      element.setAttribute("x", x);
    }
    return [element.result, heard];
  });
  expect(statuses).toEqual([null, ["unreachable", "converged", null]]);
});

test("a new link wins over an address that is still being written", async ({ page }) => {
  await open(page);
  const lost = await page.evaluate(async () => {
    const lost = [];
    for (let x = 1; x <= 40; x++) {
      location.hash = `x=${x}`;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      if (!document.querySelector("ik-calculator").link.includes(`x=${x}&`)) lost.push(x);
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    return lost;
  });
  expect(lost).toEqual([]);
});
