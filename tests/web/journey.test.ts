// The whole path of a C cart: made, edited, reloaded, sent, remixed, downloaded, and run natively.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchFirefox, scratch, type Site, startSite, warmwheels } from "./browser";
import { frames, framesUntil, holdKey, mouse, named, site, started, status } from "./hands";
import { newCart, running, shareLink, stroke, typeCode, untilWatch, unzip, watches } from "./making";

const CODE = `#include "cart.h"
#include "parts/step.h"

static struct { float x; } state;

static int sum(int address, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) total += peek(address + i) * (i % 7 + 1);
    return total;
}

static void tic(void) {
    if (btn(RIGHT)) state.x += sinf(state.x) + STEP;
    cls(0);
    spr(0, state.x, 60);
    watch("x", state.x);
    watch("art", sum(0x4000, 64));
    watch("sound", sum(0x100E4, 66));
}

CART(state, .tic = tic);
`;

async function journey(from: Site): Promise<void> {
  const maker = await newCart("blank.c", "Dash", {}, from);
  await typeCode(maker, CODE);
  for (const [file, text] of [["parts/step.h", '#include "../speed.h"'], ["speed.h", "#define STEP 1.5f"]] as const) {
    await named(maker, "New file").click();
    await maker.getByRole("textbox", { name: "Name" }).fill(file);
    await maker.keyboard.press("Enter");
    await maker.locator(".cm-focused").waitFor();
    await typeCode(maker, text);
  }
  await untilWatch(maker, "art");
  const blank = await watches(maker);
  await stroke(maker, mouse(maker), "Sprites", [0.1, 0.3], [0.3, 0.5]);
  await untilWatch(maker, "art", (value) => value !== blank.art);
  await stroke(maker, mouse(maker), "Effects", [0.1, 0.36], [0.3, 0.38]);
  await untilWatch(maker, "sound", (value) => value !== blank.sound);
  const edited = await watches(maker);

  await maker.reload();
  assert.deepEqual(await watches(await running(maker)), edited);
  await maker.locator("canvas.screen").click();
  await holdKey(maker, "ArrowRight", 20);
  const [played, { frame }] = [await watches(maker), await status(maker)];
  assert.ok(Number(played.x) > 20);
  const link = await shareLink(maker, true);
  await from.closePages();

  from.served.length = 0;
  const friend = await started(await from.open(link, { stepped: true }));
  await framesUntil(friend, async () => (await status(friend)).frame === frame);
  assert.deepEqual(await watches(friend), played);
  assert.deepEqual(from.served.filter((path) => path.includes("compiler")), []);
  await friend.getByRole("link", { name: "Remix" }).click();
  await running(friend);
  await frames(friend, 5);
  assert.deepEqual(await watches(friend), played);

  await named(friend, "Download").click();
  await named(friend, "Source zip").click();
  const zip = (): Buffer | undefined => readdirSync(from.downloads).map((file) => readFileSync(join(from.downloads, file))).find((bytes) => bytes.includes("PK\x05\x06"));
  await framesUntil(friend, () => Promise.resolve(Boolean(zip())));
  assert.deepEqual(unzip(zip() ?? Buffer.alloc(0)), ["dash/dash.c", "dash/dash.sounds", "dash/dash.sprites", "dash/parts/step.h", "dash/speed.h"]);
  writeFileSync(join(scratch, "dash.input"), "20 right\n");
  const rows = warmwheels("run", "dash", "--headless", "--input", "dash.input", "--watch-csv", "-").trim().split("\n");
  assert.deepEqual(rows.at(-1)?.split(",").slice(1).map((cell) => Math.fround(Number(cell))), Object.values(played).map((value) => Math.fround(Number(value))));
  rmSync(join(scratch, "dash"), { recursive: true });
}

void test("a cart is made, sent, remixed and run natively with the same watches, in Chromium", () => journey(site));

void test("and in Firefox", async () => {
  const other = await startSite(launchFirefox);
  try {
    await journey(other);
    assert.deepEqual(other.errors, []);
  } finally {
    await other.close();
  }
});
