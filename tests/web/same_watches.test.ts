// The console is the same machine in a browser as on the desktop.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { BUILD, scratch, warmwheels } from "./browser";
import { site } from "./hands";
import type { Played } from "./in_page";

const LONG_RUN = 5000; // frames
const GAMES = ["race", "popcalypse", "polygons"];

/** The lessons are many and simple, so they get the long run only with WARMWHEELS_SOAK=1. */
function framesFor(cart: string): number {
  return GAMES.includes(cart) || process.env.WARMWHEELS_SOAK ? LONG_RUN : 1200;
}

type Row = Record<string, number>;

/** Seeded presses of the first pad's buttons, each held for up to a second, after taps of A that pass any menus. */
function randomButtons(seed: number): number[] {
  const random = (): number => (seed = (seed * 48271) % 2147483647);
  const buttons: number[] = Array.from({ length: 300 }, (_, frame) => (frame % 20 < 10 ? 0 : 16));
  while (buttons.length < LONG_RUN) buttons.push(...Array<number>(1 + (random() % 60)).fill(random() & 0x3f));
  return buttons;
}

async function openPage(): Promise<Page> {
  const page = await site.open("learn.html");
  await page.addScriptTag({ url: "in_page.js" });
  return page;
}

async function playInPage(page: Page, name: string, input: string, buttons: number[]): Promise<{ rows: Row[]; recording: string }> {
  const text = await page.evaluate((given) => window.playFlatOut(...given), [name, framesFor(name), input, buttons] as const);
  const { watches, recording } = JSON.parse(text) as Played;
  const rows = watches.map((frame) => Object.fromEntries(frame.flatMap(({ name, value }) => (value === null ? [] : [[name, value]]))));
  return { rows, recording };
}

function playNatively(name: string, input: string): { rows: Row[]; recording: string } {
  writeFileSync(join(scratch, "in"), input);
  warmwheels("run", name, "--headless", "--frames", String(framesFor(name)), "--input", "in", "--record", "out", "--watch-csv", "watches.csv");
  const [names = [], ...lines] = readFileSync(join(scratch, "watches.csv"), "utf8").trim().split("\n").map((line) => line.split(","));
  const rows = lines.map((cells) => Object.fromEntries(cells.flatMap((cell, i) => (i && cell ? [[names[i] ?? "", Number(cell)]] : []))));
  return { rows, recording: readFileSync(join(scratch, "out"), "utf8") };
}

function assertSame(cart: string, rows: Row[], expected: Row[]): void {
  assert.equal(rows.length, framesFor(cart));
  assert.ok(expected.some((row) => Object.keys(row).length > 0));
  rows.forEach((row, i) => { assert.deepEqual({ cart, frame: i + 1, ...row }, { cart, frame: i + 1, ...expected[i] }); });
}

void test("each cart's recording from the page gives the same watches on the desktop", async () => {
  const page = await openPage();
  const names = readdirSync(join(BUILD, "web/carts")).flatMap((file) => /^(\w+)\.wasmz$/.exec(file)?.[1] ?? []);
  assert.ok(names.includes("race"));
  for (const [index, name] of names.entries()) {
    const inPage = await playInPage(page, name, "", randomButtons(1000 + index));
    assertSame(name, playNatively(name, inPage.recording).rows, inPage.rows);
  }
});

void test("a recording from the desktop replays in the page", async () => {
  const native = playNatively("drift", readFileSync("tests/data/lessons/drive.input", "utf8"));
  assertSame("drift", (await playInPage(await openPage(), "drift", native.recording, [])).rows, native.rows);
});
