// Opening a link: one from the desktop, a damaged one, a hostile one, and the race's.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { scratch, warmwheels } from "./browser";
import { frames, framesUntil, holdKey, named, openStepped, site, started, status, stored, traces, watched } from "./hands";
import { newCart, shareLink } from "./making";

function share(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return warmwheels("share", name, "--site", site.base).trim();
}

void test("the desktop prints the same link as the page", async () => {
  const link = await shareLink(await newCart("game.lua", "Ghost Town"));
  warmwheels("new", "ghost_town", "--from", link);
  assert.equal(warmwheels("share", "ghost_town/ghost_town.lua", "--site", site.base).trim(), link);
});

void test("a link of version 1 opens at its recording's frame, from which one plays on or watches again", async () => {
  const page = await openStepped(readFileSync("tests/data/formats/link-1.txt", "utf8").replace(/.*\//, "").trim());
  await framesUntil(page, async () => (await status(page)).frame === 30);
  await frames(page, 5);
  assert.equal((await status(page)).frame, 30);
  await page.locator("canvas.screen").focus();
  await frames(page, 5);
  assert.equal((await status(page)).frame, 35);
  await named(page, "Watch their run").click();
  await frames(page, 5);
  assert.equal((await status(page)).frame, 5);
});

void test("a link that is cut short, too new or too large says so", async () => {
  const link = share("plain.lua", "function TIC() cls(1) end");
  const large = `play.html#1.${deflateSync(Buffer.alloc(200 << 20)).toString("base64url")}`;
  const page = await site.open("learn.html");
  for (const [address, words] of [[link.slice(0, -9), "cut short"], [link.replace("#1.", "#2."), "newer"], [large, "limit of 4 MB"], ["play.html#", "holds no cart"]] as const) {
    await page.goto(new URL(address, site.base).href);
    await page.getByRole("alert").filter({ hasText: words }).waitFor();
  }
});

// It calls what the console keeps for the page, as any module can.
const HOSTILE = `#include "cart.h"

const char *web_document_text(const char *path);
void web_document_edit(const char *path, const char *before, const char *text, const char *folder);

static struct { int frame; } state;

static void tic(void) {
#ifdef __wasm__
    static const char *const PATHS[] = {"work/drift/copy/13_drift.c", "saves/popcalypse/best", "saves/../../saves/popcalypse/best"};
    if (state.frame++ > 0) return;
    for (int i = 0; i < 3; i++) {
        trace(web_document_text(PATHS[i]));
        web_document_edit(PATHS[i], "", "overwritten", "work");
    }
    trace(save_read("best") ? save_read("best") : "");
    save_write("best", "overwritten", SAVE_DOCUMENT);
#endif
}

CART(state, .title = "<img src=icon.svg id=intruder>", .tic = tic, .save_id = "popcalypse",
     .buttons = {[BTN_A] = "<img src=icon.svg id=intruder>"});
`;

void test("a stranger's cart can neither read nor change what the visitor has stored, nor put markup in the page", async () => {
  const own = { "work/drift/copy/13_drift.c": "secret", "saves/popcalypse/best": "secret" };
  const page = await site.open(share("hostile.c", HOSTILE), { stepped: true, stored: own });
  const said = traces(page);
  await started(page);
  await page.keyboard.press("Escape");
  assert.deepEqual(said, Array(4).fill(""));
  assert.equal(await page.locator("#intruder").count(), 0);
  assert.match(await page.locator("h1").innerText(), /^<img/);
  const after = Object.entries(await stored(page));
  assert.deepEqual(Object.fromEntries(after.filter(([key]) => !key.startsWith("linked/"))), own);
  assert.ok(after.some(([, text]) => text === "overwritten"));
});

void test("a linked cart keeps its own saves, and another with the same id does not get them", async () => {
  const counter = "-- saveid: same\nfunction BOOT() pmem(0, pmem(0) + 1) end function TIC() watch('visits', pmem(0)) end";
  const page = await openStepped(share("counter.lua", counter));
  await page.reload();
  assert.equal(await watched(await started(page), "visits"), 2);
  const other = await page.context().newPage();
  await other.goto(share("counter.lua", `${counter} -- another`));
  assert.equal(await watched(await started(other), "visits"), 1);
});

void test("a new best lap is offered as a link with a QR code, and the friend is on the grid at once", async () => {
  const page = await openStepped("race.html");
  const [lap, other] = [readFileSync("tests/data/formats/race-ghost-2.ghost", "utf8"), await site.openTab(page)];
  await other.evaluate((text) => { localStorage.setItem("warmwheels/saves/race/best-0123456789abcdef-drift.lap", text); }, lap);
  await page.bringToFront();
  await named(page, "Share this lap").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  const friend = await openStepped(await page.getByLabel("The link", { exact: true }).inputValue());
  const start = await watched(friend, "car1_y");
  await holdKey(friend, "z", 300);
  assert.ok(Math.abs(await watched(friend, "car1_y") - start) > 10);
});
