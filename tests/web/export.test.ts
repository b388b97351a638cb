// What `warmwheels export` writes, opened as the friend who gets it would.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { scratch, warmwheels } from "./browser";
import { click, fingers, frames, framesUntil, holdKey, holdPad, named, openStepped, PHONE, picture, pointIn, pressKeys, site, started, status, stored, traces, watched } from "./hands";

/** Gives the page's address. A source is written into the cart's file first. */
function exported(cart: string, source?: string, page = `${cart.replace(/\W/g, "_")}.html`): string {
  if (source) {
    mkdirSync(dirname(join(scratch, cart)), { recursive: true });
    writeFileSync(join(scratch, cart), source);
  }
  warmwheels("export", cart, "-o", page);
  return pathToFileURL(join(scratch, page)).href;
}

async function assertPlays(page: Page): Promise<void> {
  const before = await picture(page);
  await holdKey(page, "z", 20);
  await holdKey(page, "ArrowRight", 20);
  assert.notEqual(await picture(page), before);
  assert.deepEqual([(await status(page)).failure, await page.locator(".notice").textContent()], ["", ""]);
}

void test("a game, a C cart, a Lua cart and a track each play from a small file, which has its notices", async () => {
  warmwheels("new", "town", "--from", "game");
  warmwheels("new", "village.lua", "--from", "game");
  const track = resolve("tests/data/formats/race-track-1.track");
  for (const [cart, limit] of [["race", 1e6], ["popcalypse", 1e6], ["town.c", 300e3], ["village.lua", 1e6], [track, 1e6]] as const) {
    const address = exported(cart, undefined, "page.html");
    assert.ok(statSync(new URL(address)).size < limit, cart);
    const page = await openStepped(address);
    await assertPlays(page);
    await named(page, "Licences").click();
    const notices = await page.locator("#licences").innerText();
    const holders = ["Warm Wheels", "Rich Felker", "LLVM Exceptions", ...(cart.endsWith(".lua") ? ["PUC-Rio", "Mark Adler", "Sean Barrett"] : [])];
    for (const holder of holders) assert.ok(notices.includes(holder), `${cart}: ${holder}`);
    await page.close();
  }
});

void test("the pause menu has the cart's controls, the volume and a restart, and the pad has just its buttons", async () => {
  warmwheels("new", "hill.lua", "--from", "platformer");
  const page = await openStepped(exported("hill.lua"), PHONE);
  assert.deepEqual(await page.locator(".touch small").allInnerTexts(), ["Drop", "Run", "Run", "Jump"]);
  const start = await watched(page, "x");
  await holdKey(page, "ArrowRight", 20);
  await pressKeys(page, "Escape");
  const { frame } = await status(page);
  await frames(page, 5);
  assert.equal((await status(page)).frame, frame);
  assert.deepEqual(await page.locator(".pause-menu dd").allInnerTexts(), ["Drop", "Run", "Jump"]);

  const hand = await fingers(page);
  await click(page, hand, await pointIn(page.getByLabel("Volume")));
  assert.equal((await stored(page)).volume, "5");
  await click(page, hand, await pointIn(named(page, "Restart")));
  await frames(page, 2);
  assert.equal(await watched(page, "x"), start);

  for (const isPaused of [true, false]) {
    await holdPad(page, [9]);
    await frames(page, 2);
    await holdPad(page, []);
    await frames(page, 2);
    assert.equal(await page.locator(".pause-menu").isVisible(), isPaused);
  }
});

void test("a title and a source that hold a closing tag stay text, and without scripts the page says what to do", async () => {
  const title = "</script></title><b>&amp;{{script}}";
  const address = exported("tags.c", `#include "cart.h"
static struct { int x; char zeros[8 << 20]; } state;
static void tic(void) { cls(0); print("</script>", state.x++ % 200, 0, 12); }
CART(state, .title = "${title}", .tic = tic);`);
  assert.ok(statSync(new URL(address)).size < 300e3, "its zeros take no room");
  const page = await openStepped(address);
  assert.equal(await page.title(), title);
  await assertPlays(page);
  const preview = await site.open(address, { javaScriptEnabled: false });
  assert.match(await preview.locator("main").innerText(), /save the file and open it in a browser/);
});

const COUNTER = "pmem(0, pmem(0) + 1) trace(pmem(0))\nx = 0\nfunction TIC() cls() x = x + 1 print(x) end";

void test("saves outlast a reload, are not shared by carts of one name, and begin with those of the first release", async () => {
  const [first, second] = [exported("a/count.lua", COUNTER), exported("b/count.lua", `${COUNTER}\n-- another`)];
  const page = await openStepped(exported("blank.lua", "function TIC() end"));
  const counts = traces(page);
  await page.evaluate((pmem) => { localStorage.setItem("warmwheels/exported/count/pmem", pmem); }, readFileSync("tests/data/formats/pmem-1", "utf8"));
  for (const address of [first, first, second, first]) {
    await page.goto(address);
    await started(page);
  }
  assert.deepEqual(counts, ["701", "702", "701", "703"]);

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  await page.reload();
  await frames(await started(page), 5);
  assert.match(await page.locator(".not-saved").innerText(), /^Not saved/);
  assert.equal((await status(page)).frame, 8);
});

void test("88 in one tab and then 45 in another leaves the best at 88, and a save may have any name", async () => {
  const name = ".best: a/b 100%41";
  const address = exported("best.c", `#include "cart.h"
#include <stdlib.h>
static int best(void) { const char *text = save_read("${name}"); return text ? atoi(text) : 0; }
static void tic(void) {
    int score = btnp(UP) ? 88 : btnp(DOWN) ? 45 : 0;
    if (score > best()) save_write("${name}", format("%d", score), SAVE_RECORD);
    watch("best", best());
}
CART_STATELESS(.tic = tic);`);
  const first = await openStepped(address);
  await first.evaluate((key) => { localStorage.setItem(key, "7"); }, `warmwheels/exported/best/${name}`);
  await first.reload();
  assert.equal(await watched(await started(first), "best"), 7);
  const second = await started(await site.openTab(first));
  await second.evaluate(() => { addEventListener("storage", ({ newValue }) => { document.title = newValue ?? ""; }); });
  await pressKeys(first, "ArrowUp");
  await framesUntil(second, async () => await second.title() === "88");
  await pressKeys(second, "ArrowDown");
  assert.equal(await watched(second, "best"), 45);
  await second.reload();
  assert.equal(await watched(await started(second), "best"), 88);
});

void test("a level whose name is computed goes along, and so does the palette", async () => {
  mkdirSync(join(scratch, "late/levels"), { recursive: true });
  for (const level of ["1", "2"]) writeFileSync(join(scratch, `late/levels/l${level}.lua`), `return "level ${level}"`);
  const game = await openStepped(exported("late/game.lua", 't = 0\nfunction TIC() t = t + 1 if t % 660 == 0 then trace(require("levels.l" .. t // 330)) end end'));
  const said = traces(game);
  await frames(game, 670);
  assert.deepEqual([said, (await status(game)).failure], [["level 2"], ""]);

  warmwheels("export", "drift", "--palette", "sweetie16", "-o", "sweetie.html");
  const drift = await openStepped(pathToFileURL(join(scratch, "sweetie.html")).href);
  assert.equal((await status(drift)).border, "#1a1c2c");
});
