// What `warmwheels export` writes, opened as the friend who gets it would.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { openSite, scratch, waitForMotion, warmwheels } from "./browser";

const site = await openSite();
after(site.close);
afterEach(() => { assert.deepEqual(site.errors.splice(0), []); });

async function openExport(cart: string): Promise<Page> {
  warmwheels("export", cart, "-o", "page.html");
  return site.open(pathToFileURL(join(scratch, "page.html")).href);
}

async function assertPlays(page: Page): Promise<void> {
  await page.locator("canvas.screen:focus").waitFor();
  await page.keyboard.down("z");
  await page.keyboard.down("ArrowRight");
  await waitForMotion(page);
  assert.equal(await page.locator(".trouble").textContent(), "");
  await page.close();
}

warmwheels("new", "town", "--from", "game");
warmwheels("new", "village.lua", "--from", "game");
for (const cart of ["race", "town.c", "village.lua", resolve("tests/data/formats/race-track-1.track")]) {
  void test(`an export of ${cart.replace(/.*\//, "")} plays from a file`, async () => { await assertPlays(await openExport(cart)); });
}

void test("a title and a source that hold a closing tag stay text", async () => {
  const title = "</script></title><b>&amp;";
  writeFileSync(join(scratch, "tags.c"), `#include "cart.h"
static struct { int x; } state;
static void tic(void) { cls(0); print("</script>", state.x++ % 200, 0, 12); }
CART(state, .title = "${title}", .tic = tic);`);
  const page = await openExport("tags.c");
  assert.equal(await page.title(), title);
  await assertPlays(page);
});

void test("a save outlasts a reload, and blocked storage is told while play goes on", async () => {
  writeFileSync(join(scratch, "count.lua"), "pmem(0, pmem(0) + 1)\nx = 0\nfunction TIC() cls() x = x + 1 print(x) trace(pmem(0)) end");
  const page = await openExport("count.lua");
  await page.waitForFunction(() => localStorage.length > 0);
  await page.reload();
  await page.waitForEvent("console", (message) => message.text() === "2");
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  await page.reload();
  await page.locator(".trouble:not(:empty)").waitFor();
  await waitForMotion(page);
  await page.close();
});
