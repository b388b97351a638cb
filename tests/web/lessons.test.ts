// A lesson's page, as its reader works the cart.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { BUILD } from "./browser";
import {
  click, fingers, frames, framesUntil, holdKey, mouse, named, openStepped, PHONE, pixelAt, pointIn, type Pointer,
  pressKeys, site, started, status, watched,
} from "./hands";

async function turnTo(page: Page, part: number): Promise<void> {
  await page.locator(`#part-${String(part)}`).evaluate((section) => { section.scrollIntoView(); });
  await page.locator(`#part-${String(part)}.current`).waitFor();
  await page.locator("canvas.screen").evaluate((canvas) => { canvas.focus({ preventScroll: true }); });
  await frames(page, 2);
}

function settle(page: Page): Promise<void> {
  return frames(page, 1).then(() => framesUntil(page, async () => !(await status(page)).isReplaying));
}

async function tweakValue(page: Page, name: string): Promise<number> {
  await settle(page);
  return Number(await named(page, `Reset ${name}`).textContent());
}

/** Drags a slider from its middle to the right, and gives its value at each of four places. */
async function drag(page: Page, pointer: Pointer, name: string): Promise<number[]> {
  const slider = page.getByRole("slider", { name, exact: true });
  const values: number[] = [];
  await pointer.press(await pointIn(slider));
  for (const share of [0.62, 0.72, 0.82, 0.92]) {
    await pointer.move(await pointIn(slider, share));
    values.push(await tweakValue(page, name));
  }
  await pointer.release();
  return values;
}

function assertRises(values: number[]): void {
  assert.ok(values.every((value, i) => value > (values[i - 1] ?? 0)), values.join());
}

void test("a lesson can be read without scripts, and leads to the notices of all that the site ships", async () => {
  const page = await site.open("rotation.html", { javaScriptEnabled: false });
  assert.match(await page.locator("article").innerText(), /Bring the dot to rest straight down/);
  const notices = readFileSync(join(BUILD, "web", await page.getByText("all the licences").getAttribute("href") ?? ""), "utf8");
  for (const part of ["Warm Wheels", "PUC-Rio", "Mark Adler", "Rich Felker", "LLVM Exceptions", "Marijn Haverbeke", "Sean Barrett", "fflate"]) {
    assert.ok(notices.includes(part), part);
  }
});

void test("a slider follows the mouse and the keys, leaves the old path in view, and lasts through a demo", async () => {
  const page = await openStepped("drift.html", { viewport: { width: 1366, height: 900 } });
  await turnTo(page, 1);
  await holdKey(page, "z", 90);
  await named(page, "Pause").click();
  const dragged = await drag(page, mouse(page), "thrust");
  assertRises(dragged);
  await page.locator(".figure [stroke='#aba5bd']").first().waitFor({ state: "attached" });

  const stepped: number[] = [];
  for (let i = 0; i < 3; i++) {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft"); // before any frame has replayed the first
    stepped.unshift(await tweakValue(page, "thrust"));
  }
  assertRises([...stepped, ...dragged.slice(-1)]);

  await page.locator("#part-1 [data-show=demo]").click();
  await frames(page, 20);
  assert.equal(await tweakValue(page, "thrust"), stepped[0]);
  await pressKeys(page, "Space");
  assert.equal(await page.locator(".banner").textContent(), "", "Space takes over");
  assert.equal(await tweakValue(page, "thrust"), stepped[0]);
});

void test("on a phone a finger drags a slider, and two steer and drive together", async () => {
  const page = await openStepped("drift.html", PHONE);
  const hand = await fingers(page);
  await named(page, "Drive").tap();
  await hand.press(await pointIn(page.locator(".touch-right")), await pointIn(page.locator(".touch-z")));
  await frames(page, 30);
  await hand.release();
  assert.match(await page.locator(".readouts").innerText(), /angle\s+1\..*speed\s+0\.[1-9]/s);
  await named(page, "Sliders").tap();
  assertRises(await drag(page, hand, "turn"));
});

void test("a pixel names its line; taps in a pause are dropped; Restart leaves the keys with the cart", async () => {
  const page = await openStepped("rotation.html");
  await named(page, "Pause").click();
  await click(page, mouse(page), await pixelAt(page, 120, 68));
  await framesUntil(page, () => page.locator(".site", { hasText: /^Line \d+: \w+/ }).isVisible());
  const angle = await watched(page, "angle");
  await page.keyboard.press("ArrowLeft");
  await named(page, "Play").click();
  await frames(page, 5);
  assert.equal(await watched(page, "angle"), angle);

  await named(page, "Restart").click();
  await pressKeys(page, "ArrowDown", "ArrowLeft");
  assert.ok(await watched(page, "angle") < angle);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

void test("the click that gives the cart the keyboard does nothing else", async () => {
  const page = await openStepped("arrow.html");
  const before = await watched(page, "x");
  await click(page, mouse(page), await pixelAt(page, 30, 100));
  assert.equal(await watched(page, "x"), before);
  await click(page, mouse(page), await pixelAt(page, 30, 100));
  assert.equal(await watched(page, "x"), 30 - 120);
});

void test("each step of the tour shows its own idea, at any pace", async () => {
  const page = await openStepped("vectors.html");
  const readouts = (): Promise<string[]> => page.locator(".readouts").innerText().then((text) => text.match(/[a-z]\w+/g) ?? []);
  await turnTo(page, 4);
  assert.deepEqual(await readouts(), ["angle", "atan2", "aim", "follower"]);
  await turnTo(page, 2);
  await frames(page, 700);
  assert.deepEqual(await readouts(), ["angle", "atan2"]);
});

void test("a challenge counts once it has been shown, and another tab and a page behind Back learn of it", async () => {
  const list = await site.open("learn.html", { stepped: true });
  const page = await site.openTab(list);
  await page.evaluate(() => { addEventListener("pageshow", ({ persisted }) => { document.title = `cached ${String(persisted)}`; }); });
  await page.getByRole("link", { name: "Follower" }).click();
  await turnTo(await started(page), 1);
  const tick = '[data-done="follower/challenge"]';
  await holdKey(page, "ArrowRight", 120);
  assert.equal(await page.locator(tick).isVisible(), false);

  await turnTo(page, 5); // the challenge
  await named(page, "Restart").click();
  await holdKey(page, "ArrowRight", 120);
  assert.equal(await page.locator(tick).isVisible(), true);
  await list.locator(tick).waitFor();

  // Playwright loses track of a page that comes out of that cache, so the browser is asked directly.
  const session = await page.context().newCDPSession(page);
  await session.send("Runtime.evaluate", { expression: "history.back()" });
  const expression = `document.title + " " + document.querySelector('${tick}').hidden`;
  let seen: unknown;
  for (let tries = 0; tries < 200 && seen !== "cached true false"; tries++) {
    await list.waitForTimeout(50);
    seen = await session.send("Runtime.evaluate", { expression }).then(({ result }) => result.value as unknown, () => "");
  }
  assert.equal(seen, "cached true false");
});
