// Each control can be seen and reached, on screens of all sizes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { scratch, warmwheels } from "./browser";
import { frames, named, openStepped, PHONE } from "./hands";

const PHONES = [[320, 568], [360, 640], [375, 553], [390, 844], [844, 390], [568, 320]] as const;
const LAPTOP = { width: 1366, height: 650 };

/** Names each control that is off the screen, too small, or covered at its middle or near a corner. */
function unreachable(selector: string): string[] {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const control of document.querySelectorAll(selector)) {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const name = `${control.className} ${control.ariaLabel ?? control.textContent}`;
    const points = [[0.5, 0.5], [0.15, 0.15], [0.85, 0.15], [0.15, 0.85], [0.85, 0.85]] as const;
    const covers = points.map(([x, y]) => document.elementFromPoint(left + x * width, top + y * height)).filter((found) =>
      found !== control && !(control.matches(".screen") && found?.matches(".handle")));
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) faults.push(`${name} is off the screen`);
    else if (width < 24 || height < (control.matches("input") ? 14 : 24)) faults.push(`${name} is ${String(width)} by ${String(height)}`);
    else if (covers.length) faults.push(`${name} is covered by ${covers[0]?.className ?? "nothing"}`);
  }
  const picture = document.querySelector(".screen")?.getBoundingClientRect() ?? new DOMRect();
  for (const control of document.querySelectorAll(".player button, .touch span")) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (left < picture.right && right > picture.left && top < picture.bottom && bottom > picture.top) faults.push(`${control.textContent} lies over the picture`);
  }
  return faults;
}

async function check(page: Page, selector: string, count: number): Promise<void> {
  const size = JSON.stringify(page.viewportSize());
  await frames(page, 1);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${page.url().replace(/.*\//, "")}${size.replace(/\D+/g, "-")}.png`) });
  assert.equal(await page.locator(selector).count(), count);
  assert.deepEqual(await page.evaluate(unreachable, selector), [], size);
}

warmwheels("export", "race", "-o", "layout.html");
const PAGES = [
  ["the race", "race.html", ".screen, .controls button", 4],
  ["an export", pathToFileURL(join(scratch, "layout.html")).href, ".screen, .controls button", 5],
  ["a lesson", "drift.html", ".screen, .transport button:not(.drive), .time-bar input", 8],
] as const;

for (const [name, path, controls, count] of PAGES) {
  void test(`each control of ${name} is on the screen and not covered`, async () => {
    const phone = await openStepped(path, PHONE);
    const isLesson = name === "a lesson";
    if (isLesson) await named(phone, "Drive").tap();
    for (const [width, height] of PHONES) {
      await phone.setViewportSize({ width, height });
      await check(phone, `${controls}, .drive, .touch span:not([hidden])`, count + (isLesson ? 5 : 8));
    }
    await check(await openStepped(path, { viewport: LAPTOP }), controls, count);
  });
}
