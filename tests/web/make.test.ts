// The Make page: the list of carts, an open cart's editors and inspector, and its storage. The
// carts are in Lua, which needs no compiler; journey.test.ts has one in C.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { scratch, warmwheels } from "./browser";
import { click, downloadBy, fingers, frames, framesUntil, holdKey, mouse, named, openStepped, PHONE, pointIn, site, status, watched } from "./hands";
import { drop, newCart, running, stroke, typeCode, untilWatch, unzip, watches } from "./making";

const WALKER = `x = 0
function TIC()
  if btn(3) then x = x + tweak("speed", 1, 0, 4) end
  cls(0)
  watch("x", x)
end
`;

function code(page: Page): Promise<string> {
  return page.locator(".cm-content").innerText();
}

function titles(page: Page): Promise<string[]> {
  return page.locator(".card.own h3").allInnerTexts();
}

async function walker(title = "Walker"): Promise<Page> {
  const page = await newCart("blank.lua", title);
  await typeCode(page, WALKER);
  await untilWatch(page, "x");
  return page;
}

async function walk(page: Page, count: number): Promise<void> {
  await page.locator("canvas.screen").focus();
  await holdKey(page, "ArrowRight", count);
}

// ---- My carts

void test("a cart is renamed, duplicated, deleted and brought back, and keeps its picture", async () => {
  const page = await newCart("platformer.lua", "<b>Hill</b>");
  await frames(page, 20);
  await page.getByRole("link", { name: "← My carts" }).click();
  assert.match(await page.locator(".card.own img").getAttribute("src") ?? "", /^data:image\/png/);
  await named(page, "Duplicate <b>Hill</b>").click();
  await named(page, "Rename <b>Hill</b> (copy)").click();
  await page.keyboard.type("Second\n");
  await named(page, "Delete <b>Hill</b>").click();
  assert.deepEqual(await titles(page), ["Second"]);
  await named(page, "Undo").click();
  await named(page, "Delete Second").click();
  await page.reload();
  await page.getByText(/^Deleted in the last/).click();
  assert.deepEqual(await titles(page), ["<b>Hill</b>"]);
  await named(page, "Restore Second").click();

  const { bytes } = await downloadBy(page.locator("#mine").getByRole("button", { name: "Download all" }));
  writeFileSync(join(scratch, "all.zip"), bytes);
  const other = await site.open("make/");
  await drop(other, join(scratch, "all.zip"));
  await other.getByText("Added 2 carts").waitFor();
  assert.ok(!site.served.some((path) => path.includes("compiler")));
});

void test("a copy of a lesson has what the released site stored of it, and the course's game has the reader's functions", async () => {
  const stored = { "work/drift/copy/13_drift.c": "// my drift", "work/toolbox/lerp.h": "// my lerp" };
  site.replaced.set("compiler_worker.js", "");
  const page = await site.open("make/", { stored });
  await page.getByRole("button", { name: "with your edits" }).click();
  await page.keyboard.press("Enter");
  assert.equal(await code(page), "// my drift");
  await page.goto(`${site.base}make/#new=own`);
  await page.getByLabel("File", { exact: true }).selectOption("my_toolbox.h");
  assert.match(await code(page), /my lerp/);
});

void test("carts that were stored in version 1 open whole", async () => {
  const page = await site.open("learn.html", { stepped: true });
  await page.evaluate((sample) => new Promise((done) => {
    const request = indexedDB.open("warmwheels", 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore("files");
      for (const [key, text] of JSON.parse(sample) as [string[], string][]) files.put(new TextEncoder().encode(text), key);
    };
    request.onsuccess = () => { done(true); };
  }), readFileSync("tests/data/formats/site-carts-1.json", "utf8"));
  await page.getByRole("link", { name: "Make", exact: true }).click();
  await page.getByRole("link", { name: "Old dot" }).click();
  assert.equal(await watched(await running(page), "speed"), 2);
});

// ---- Nothing is lost

void test("what is typed outlasts a tab that is killed at once, and shows in a second tab", async () => {
  const first = await walker();
  const second = await running(await site.openTab(first));
  await typeCode(first, "-- one", "End");
  await second.locator(".cm-content", { hasText: "-- one" }).waitFor();
  await typeCode(second, " two", "End");
  await first.locator(".cm-content", { hasText: "-- one two" }).waitFor();
  await typeCode(second, " three", "End");
  const crash = second.waitForEvent("crash");
  (await second.context().newCDPSession(second)).send("Page.crash").catch(() => undefined);
  await crash;
  await first.reload();
  assert.match(await code(await running(first)), /-- one two three$/);
});

void test("if a tab has not heard of another's change, both versions are kept", async () => {
  const first = await walker();
  const second = await running(await site.openTab(first));
  await first.evaluate(() => { BroadcastChannel.prototype.postMessage = () => undefined; });
  await typeCode(first, "-- first");
  await first.reload();
  await typeCode(second, "-- second");
  await second.getByLabel("File", { exact: true }).selectOption("walker.lua.bak");
  assert.equal(await code(second), "-- first");
  await first.locator(".cm-content", { hasText: "-- second" }).waitFor();
});

void test("full storage shows a banner that offers a download, and the work is stored once there is room", async () => {
  const page = await site.open("learn.html", { stepped: true });
  const session = await page.context().newCDPSession(page);
  const origin = new URL(site.base).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  await page.goto(`${site.base}make/#new=blank.lua`);
  await typeCode(await running(page), `-- ${Array.from({ length: 60_000 }, (_, i) => (i * i) % 9973).join("")}\n-- the end`);
  await page.locator("#not-saved").waitFor();
  unzip((await downloadBy(named(page, "Download my carts"))).bytes);
  assert.match(readFileSync(join(scratch, "my_blank/my_blank.lua"), "utf8"), /the end$/);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.locator("#not-saved").waitFor({ state: "hidden" });
  await page.reload();
  await page.locator(".cm-content", { hasText: "the end" }).waitFor();
});

void test("with storage blocked, a cart can still be made, under a banner", async () => {
  const page = await site.open("learn.html", { stepped: true });
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: () => { throw new DOMException("blocked", "SecurityError"); } });
  });
  await page.goto(`${site.base}make/#new=blank.lua`);
  await typeCode(await running(page), WALKER);
  await untilWatch(page, "x");
  assert.ok(await page.locator("#not-saved").isVisible());
});

// ---- The code and the run

void test("the editor completes a name, shows its arguments, replaces, and leads to an error in another file", async () => {
  const page = await walker();
  await typeCode(page, "", "End");
  await page.keyboard.type("circ");
  const option = page.getByRole("option", { name: /^circb/ });
  await option.waitFor();
  await frames(page, 2);
  await option.click();
  await page.keyboard.type("(1, 2, ");
  assert.match(await page.locator("p.help b").innerText(), /radius/);
  await page.keyboard.type("3, 4) require('level')");

  await named(page, "New file").click();
  await page.keyboard.press("Enter");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.insertText("local wrong = = 1");
  await page.getByLabel("File", { exact: true }).selectOption("walker.lua");
  const error = page.getByRole("button", { name: /^Error in level\.lua, line 1/ });
  await framesUntil(page, () => error.isVisible());
  await error.click();
  await named(page, "Find and replace").click();
  await page.keyboard.type("= =");
  await page.getByPlaceholder("Replace").pressSequentially("=");
  await named(page, "replace all").click();
  await framesUntil(page, () => page.getByText("Running. It changes").isVisible());
  assert.equal(await error.count(), 0);
});

void test("a change goes on from here or replays all, the state shows and leads to its last change, and a stretch loops", async () => {
  const page = await walker();
  await walk(page, 10);
  const { frame } = await status(page);
  await typeCode(page, WALKER.replace("x + tweak", "x + 100 * tweak").replace("cls(0)", "watch('new', 1)"));
  await untilWatch(page, "new");
  assert.equal(await watched(page, "x"), 10);
  await named(page, "When did x last change?").click();
  await frames(page, 2);
  assert.ok((await status(page)).frame >= frame - 2);
  assert.equal(await page.locator(".tree .value").innerText(), "10");

  await named(page, "Restart").click();
  await frames(page, 2);
  await named(page, "Loop from here").click();
  await walk(page, 4);
  await named(page, "Loop to here").click();
  const seen = new Set<number>();
  for (let i = 0; i < 30; i++) seen.add(await frames(page, 1).then(() => watched(page, "x")));
  assert.deepEqual([...seen].sort((a, b) => a - b), [0, 100, 200, 300, 400]);
  await page.getByRole("button", { name: /^End loop/ }).click();

  await named(page, "Restart").click();
  await named(page, "Replay all").click();
  await walk(page, 3);
  await click(page, mouse(page), await pointIn(page.getByRole("slider", { name: "speed" }), 0.99));
  await untilWatch(page, "x", (x) => x === 1200);
  await named(page, "Keep speed = 4 in the code").click();
  await page.locator(".cm-content", { hasText: 'tweak("speed", 4, 0, 4)' }).waitFor();
});

// ---- Art, sound and files

void test("a finger draws in each editor on a phone, and the cart has it after a reload", async () => {
  const page = await newCart("blank.lua", "Art", PHONE);
  const places = { Sprites: [0x4000, 64], Map: [0x8000, 32640], Effects: [0x100e4, 66], Music: [0x11164, 192] };
  const sums = Object.entries(places).map(([tab, [address, size]]) => `watch("${tab}", sum(${String(address)}, ${String(size)}))`);
  await typeCode(page, `function sum(at, size) local n = 0 for i = at, at + size - 1 do n = n + peek(i) end return n end\nfunction TIC() ${sums.join(" ")} end\n`);
  await untilWatch(page, "Music");
  const [finger, blank] = [await fingers(page), await watches(page)];
  for (const tab of Object.keys(places)) {
    if (tab === "Map") await stroke(page, finger, tab, [0.1, 0.8], [0.1, 0.8]); // a tile
    await stroke(page, finger, tab, [0.3, tab === "Music" ? 0.7 : 0.55], [0.4, tab === "Music" ? 0.7 : 0.56]);
    await untilWatch(page, tab, (value) => value !== blank[tab]);
  }
  const drawn = await watches(page);
  await page.reload();
  assert.deepEqual(await watches(await running(page)), drawn);
});

void test("each kind of cart can be dropped, and a picture goes into the sheet", async () => {
  warmwheels("new", "dropped.lua", "--from", "game");
  writeFileSync(join(scratch, "notes.txt"), "no cart");
  const page = await site.open("make/", { stepped: true });
  await drop(page, join(scratch, "notes.txt"));
  await page.getByText("There is no cart in that").waitFor();
  for (const path of [resolve("tests/data/lua/cart_banks.tic"), resolve("tests/data/lua/in_pixels.cart.png"), join(scratch, "dropped.lua")]) {
    await page.goto(`${site.base}make/#`);
    await page.locator("#gallery").waitFor();
    await drop(page, path);
    await running(page);
  }
  await typeCode(page, "function TIC() watch('corner', peek(0x4000)) end");
  await untilWatch(page, "corner", (value) => value === 0);
  warmwheels("run", "dropped.lua", "--headless", "--frames", "1", "--scale", "1", "--screenshot", "wide.png");
  await drop(page, join(scratch, "wide.png"));
  await page.locator("#toast", { hasText: /wide\.png: .*128/ }).waitFor();
  writeFileSync(join(scratch, "red.png"), await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
    Object.assign(canvas.getContext("2d") ?? {} as CanvasRenderingContext2D, { fillStyle: "#d04648" }).fillRect(0, 0, 8, 8);
    return canvas.toDataURL().replace(/.*,/, "");
  }), "base64");
  await drop(page, join(scratch, "red.png"));
  await untilWatch(page, "corner", (value) => value === 0x66);
});

void test("a cart downloads as one page that plays from the disk, and as that page in a zip", async () => {
  const page = await walker("</title>Walk");
  await named(page, "Download").click();
  const { name, bytes } = await downloadBy(named(page, "Web page"));
  assert.deepEqual(unzip((await downloadBy(named(page, "itch.io zip"))).bytes), ["index.html"]);
  assert.equal(name, "title_walk.html");
  assert.ok(readFileSync(join(scratch, "index.html")).equals(bytes));
  const exported = await openStepped(pathToFileURL(join(scratch, "index.html")).href);
  await walk(exported, 5);
  assert.equal(await watched(exported, "x"), 5);
  assert.equal(await exported.title(), "</title>Walk");
});
