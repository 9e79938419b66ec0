import { expect } from "@playwright/test";
import { cases } from "../support/arms.mjs";
import { field, open, paste, result, test, verdict } from "../support/page.mjs";

const TYPED = cases("typed-input");

/** What a field was read as, seen in the result. */
const READ_AS = {
  "Bone lengths": ({ joints }) =>
    joints.slice(1).map(([x, y], bone) => Math.hypot(x - joints[bone][0], y - joints[bone][1])),
  "Target X": ({ position }) => [position[0]],
};

test("pasted text means what it should", async ({ page }) => {
  for (const [label, readAs] of Object.entries(READ_AS)) {
    await open(page, `lengths=4,3&x=1&y=2&for=${label}`);
    for (const { text, value } of TYPED.filter((c) => c.field === label && "value" in c)) {
      await paste(page, label, text);
      const expected = [value].flat().map((number) => expect.closeTo(number, 9));
      expect(readAs(await result(page)), text).toEqual(expected);
    }
  }
});

test("the settings are read as forgivingly", async ({ page }) => {
  await open(page, "lengths=1,1,1,1,1&x=0&y=4.999&solver=ccd");
  await field(page, "Tolerance").fill("1e-6");
  await field(page, "Max iterations").fill("1,000");
  expect((await result(page)).iterations).toBe(1000);
  await expect(field(page, "Max iterations")).toHaveAccessibleDescription(/Read as 1000/);
});

test("wrong text stays, with a message and no stale answer", async ({ page }) => {
  await open(page);
  const tooLong = { field: "Bone lengths", text: "1,".repeat(50_000) };
  const tooDeep = { field: "Target X", text: `${"(".repeat(100)}1${")".repeat(100)}` };
  for (const { field: label, text } of [...TYPED.filter((c) => c.refused), tooLong, tooDeep]) {
    const input = field(page, label);
    const before = await input.inputValue();
    await input.fill(text);
    await expect(input).toHaveAttribute("aria-invalid", "true");
    await expect(input).toHaveAccessibleDescription(/\w+ \w+/);
    await expect(input).toHaveValue(text);
    await expect(verdict(page)).not.toContainText("Converged");
    expect(await page.locator(".report .readouts, ik-calculator b").count()).toBe(0);
    expect(await result(page)).toBeNull();
    await input.fill(before);
  }
});
