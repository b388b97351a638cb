// The figure over a lesson's picture, its handles and formulas, and that everyone can use the pages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { BUILD } from "./browser";
import {
  fingers, frames, framesUntil, mouse, named, openStepped, PHONE, pixelAt, pointIn, type Pointer, pressKeys, site, started, status, watched,
} from "./hands";
import { running } from "./making";

/** Presses some CSS pixels beside the middle of a handle, and moves that far beside one of the console's pixels. */
async function dragHandle(page: Page, pointer: Pointer, index: number, x: number, y: number, beside = 0): Promise<void> {
  const [from, to] = [await pointIn(page.locator(".handle").nth(index)), await pixelAt(page, x, y)];
  await pointer.press({ x: from.x + beside, y: from.y });
  await frames(page, 2);
  await pointer.move({ x: to.x + beside, y: to.y });
  await frames(page, 3);
  await pointer.release();
  await frames(page, 3);
}

void test("the front page's figure is on a phone's first screen, and a finger changes its sign", async () => {
  const page = await openStepped("index.html", PHONE);
  const formula = page.locator(".hero .formula");
  const before = await formula.locator(".slot").boundingBox();
  assert.ok(before && before.y + before.height < 844);
  assert.match(await formula.innerText(), /=\s*76\.\d/);
  await dragHandle(page, await fingers(page), 0, 60, 92, 20);
  assert.match(await formula.innerText(), /=\s*−(5[789]|6[01])\.\d/);
  assert.deepEqual(await formula.locator(".slot").boundingBox(), before);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

void test("a finger on the picture scrolls the page, and does not work the cart", async () => {
  const page = await openStepped("arrow.html", PHONE);
  const hand = await fingers(page);
  await hand.press(await pixelAt(page, 30, 125));
  for (const y of [100, 60, 20]) await hand.move(await pixelAt(page, 30, y));
  await frames(page, 2);
  await hand.release();
  await page.waitForFunction(() => scrollY > 50, undefined, { polling: 20 });
  assert.equal(await watched(page, "x"), 40);
});

void test("with reduced motion a lesson starts paused, and the mouse and the keys still move its handles", async () => {
  const page = await openStepped("complex.html", { reducedMotion: "reduce" });
  await frames(page, 10);
  const { paused, frame } = await status(page);
  await frames(page, 10);
  assert.deepEqual([paused, (await status(page)).frame], [true, frame]);
  await dragHandle(page, mouse(page), 0, 76, 120);
  assert.ok(await watched(page, "im") > 0.99);
  await page.locator(".handle").focus();
  await pressKeys(page, "ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.ok(await watched(page, "re") < -0.05);
  assert.equal((await status(page)).paused, true);
});

void test("pointing at a quantity lights it in the words and in the picture, and a click names its line", async () => {
  const page = await openStepped("rotation.html");
  const label = page.locator(".figure text", { hasText: "right" });
  const dimmed = await label.getAttribute("fill");
  await page.locator("#part-2 p b.c6").first().dispatchEvent("pointermove");
  assert.notEqual(await label.getAttribute("fill"), dimmed);
  await mouse(page).move(await pixelAt(page, 120, 115));
  assert.equal(await page.locator("main").getAttribute("data-pointed"), "c11");
  await named(page, "Pause").click();
  const { x, y } = await pixelAt(page, 165, 68);
  await page.mouse.click(x, y);
  await framesUntil(page, () => page.locator(".site", { hasText: 'RED, "right"' }).isVisible());
});

void test("on a phone the text has most of the screen, and only the lesson's own buttons appear, for driving", async () => {
  const page = await openStepped("dot.html", PHONE);
  const box = await page.locator("aside").boundingBox();
  assert.ok(box && box.height <= 0.4 * 844, JSON.stringify(box));
  assert.equal(await page.locator(".touch span:visible").count(), 0);
  await named(page, "Drive").tap();
  assert.deepEqual(await page.locator(".touch span:visible").allTextContents(), ["◀", "▶", "Zthrottle"]);
});

void test("on a phone on its side the picture is large, also while driving", async () => {
  const page = await openStepped("drift.html", { ...PHONE, viewport: { width: 844, height: 390 } });
  await named(page, "Drive").tap();
  const box = await page.locator(".stage").boundingBox();
  assert.ok(box && box.height > 220, JSON.stringify(box));
});

void test("the verdict stays in view while one types above a phone's keyboard", async () => {
  const page = await openStepped("rotation.html", PHONE);
  await page.locator("#code pre").first().focus();
  await page.locator("#code .cm-content:focus").waitFor();
  await page.setViewportSize({ width: 390, height: 450 });
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Enter");
  await frames(page, 3);
  await page.locator("#code .cm-activeLine").evaluate((line) => { line.scrollIntoView({ block: "center" }); }); // as a phone does when its keyboard opens
  const { verdict, line } = await page.evaluate(() => {
    const isSeen = (selector: string): boolean => {
      const element = document.querySelector(selector);
      const { left, top, height } = element?.getBoundingClientRect() ?? new DOMRect();
      return [2, height - 2].every((down) => element?.contains(document.elementFromPoint(left + 20, top + down)));
    };
    return { verdict: isSeen("#verdict"), line: isSeen("#code .cm-activeLine") };
  });
  assert.deepEqual({ verdict, line }, { verdict: true, line: true });
});

void test("a finger takes a handle from a paused demo, and a press on a plot goes to that time", async () => {
  const page = await openStepped("rotation.html", { hasTouch: true, viewport: { width: 1280, height: 900 } });
  await page.locator("#part-1 [data-show=demo]").click();
  await frames(page, 80);
  await named(page, "Pause").click();
  assert.match(await page.locator(".banner").innerText(), /^Showing you/);
  await dragHandle(page, await fingers(page), 0, 176, 68, 18);
  assert.ok(Math.abs(await watched(page, "angle") - Math.PI / 2) < 0.03);
  assert.deepEqual([(await status(page)).paused, await page.locator(".banner").innerText()], [true, ""]);
  const { x, y } = await pointIn(page.locator(".plot").first(), 0.25);
  await page.mouse.click(x, y);
  await framesUntil(page, async () => !(await status(page)).isReplaying && await watched(page, "angle") === 0);
});

const PAGES = readdirSync(join(BUILD, "web"), { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".html"));

/** Runs in a page. Names what is cut off at the side, and what axe-core finds serious. */
async function faultsOfPage(rules: string[] | undefined): Promise<string[]> {
  const faults = [...document.querySelectorAll("html, .formula, .workings pre")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => `cut off: ${element.textContent.slice(0, 50)}`);
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"], ...(rules ? { runOnly: rules } : { rules: { "color-contrast": { enabled: false } } }) });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return [...faults, ...serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html, failureSummary = "" }) => `${id}: ${html.slice(0, 90)} ${failureSummary.slice(0, 160)}`))];
}

async function faultsOf(page: Page, paths: string[], rules?: string[]): Promise<string[]> {
  const faults: string[] = [];
  const base = page.url();
  for (const path of paths) {
    await page.goto(new URL(path, base).href);
    const html = readFileSync(join(BUILD, "web", path), "utf8");
    assert.doesNotMatch(html, /\{\{[{#/]?[a-z_]+\}\}/);
    if (html.includes("data-cart=")) {
      const { frame, failure } = await status(await started(page));
      assert.deepEqual([path, frame >= 3, failure], [path, true, ""]);
    }
    await page.evaluate(axe.source);
    faults.push(...(await page.evaluate(faultsOfPage, rules)).map((fault) => `${path}: ${fault}`));
  }
  return faults;
}

void test("every page starts its cart, has nothing cut off at 320 pixels, and nothing that axe-core finds serious", async () => {
  const page = await site.open("learn.html", { stepped: true, viewport: { width: 320, height: 568 } });
  assert.deepEqual(await faultsOf(page, PAGES), []);
  await page.goto(`${site.base}make/#new=platformer.lua`);
  await (await running(page)).evaluate(axe.source);
  assert.deepEqual(await page.evaluate(faultsOfPage, undefined), []);
  await named(page, "Play").first().click();
  assert.deepEqual(await page.evaluate(faultsOfPage, undefined), []);
});

// Contrast is by far the slowest rule, and pages of one kind share their colours. These lessons use all that words have.
void test("each kind of page has enough contrast, both light and dark", async () => {
  const kinds = [...PAGES.filter((path) => /^([a-z]+\/)?index\.html$/.test(path)), "learn.html", "race.html", "rotation.html", "dot.html"];
  for (const colorScheme of ["light", "dark"] as const) {
    const page = await site.open("learn.html", { stepped: true, colorScheme });
    assert.deepEqual(await faultsOf(page, kinds, ["color-contrast"]), [], colorScheme);
  }
});
