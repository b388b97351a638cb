// The games' pages, played with keys, fingers and gamepads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  chooseCart, click, downloadBy, fingers, frames, framesUntil, holdKey, holdPad, mouse, named, openStepped, PHONE, picture,
  pixelAt, pointIn, pressKeys, status, stored, traces, watched,
} from "./hands";

const TRACK = "tests/data/formats/race-track-1.track";
const PAD = { a: 0, up: 12 };

/** Traces the number of each of the first player's buttons as it goes down. */
const BUTTONS_CART = "function TIC() for i = 0, 7 do if btnp(i) then trace(i) end end end";

async function clickPixel(page: Page, x: number, y: number): Promise<void> {
  await click(page, mouse(page), await pixelAt(page, x, y));
}

void test("the keyboard and one pad are two players in a race for two", async () => {
  const page = await openStepped("race.html");
  await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowDown", "z", "z"); // "Two players", and "Start!"
  await frames(page, 260);
  const speeds = async (): Promise<boolean[]> => [await watched(page, "car1_speed") > 0.1, await watched(page, "car2_speed") > 0.1];
  await holdPad(page, [PAD.a]);
  await frames(page, 20);
  assert.deepEqual(await speeds(), [false, true]);
  await holdKey(page, "z", 20);
  assert.deepEqual(await speeds(), [true, true]);
});

void test("a pad's press starts the sound, which comes back after an interruption", async () => {
  const page = await openStepped("race.html");
  await page.evaluate(() => {
    const counts = { resumed: 0, loudest: 0, state: "interrupted" };
    Object.assign(window, { counts });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => counts.state });
    AudioContext.prototype.resume = () => {
      Object.assign(counts, { resumed: counts.resumed + 1, state: "running" });
      return Promise.resolve();
    };
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      counts.loudest = Math.max(counts.loudest, ...this.buffer?.getChannelData(0) ?? []);
    };
  });
  await holdPad(page, [PAD.up]);
  await frames(page, 10);
  assert.equal(await page.evaluate("counts.resumed === 1 && counts.loudest > 0.02"), true);
  await page.evaluate('counts.state = "interrupted"');
  await pressKeys(page, "ArrowDown");
  assert.equal(await page.evaluate("counts.resumed"), 2);
});

void test("a pad of an unknown layout gives only its first stick and four buttons", async () => {
  const page = await openStepped("race.html");
  const pressed = traces(page);
  await chooseCart(page, "buttons.lua", BUTTONS_CART);
  await holdPad(page, [1, 7, PAD.up], "", [1, 0, -1, -1]);
  await frames(page, 2);
  await holdPad(page, [7, PAD.up]);
  await frames(page, 2);
  assert.deepEqual(pressed, ["3", "5", "0", "4"]);
});

void test("every short touch counts, and a thumb that slips keeps steering", async () => {
  const page = await openStepped("race.html", { ...PHONE, viewport: { width: 320, height: 568 } });
  const pressed = traces(page);
  await chooseCart(page, "buttons.lua", `${BUTTONS_CART}\nfunction OVR() if held and not btn(3) then trace("let go") end held = btn(3) end`);
  const hand = await fingers(page);
  const z = await pointIn(page.locator(".touch-z"));
  for (let i = 0; i < 5; i++) {
    await hand.press(z);
    await hand.release();
    await frames(page, 2);
  }
  assert.deepEqual(pressed.splice(0), ["4", "4", "4", "4", "4"]);
  await hand.press(await pointIn(page.locator(".touch-right"), 0.9, 0.25));
  await frames(page, 2);
  await hand.move(await pointIn(page.locator(".touch-a")));
  await frames(page, 2);
  assert.deepEqual(pressed, ["3"]);
});

void test("on a phone the games' hints are not those for a keyboard", async () => {
  const hints = (page: Page): Promise<string> => page.locator("canvas.screen").evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext("2d")?.getImageData(0, 128, 240, 8).data.join() ?? "");
  const [phone, laptop] = [await openStepped("race.html", PHONE), await openStepped("race.html")];
  assert.notEqual(await hints(phone), await hints(laptop));
  assert.doesNotMatch(await phone.locator("main").innerText(), /Shift|drop it/);
  assert.equal((await phone.locator(".letters").innerText()).replace(/\s/g, ""), "ZGoXBrakeARestartSMenu");
  assert.equal(await phone.locator("input[type=file]").getAttribute("accept"), null);
});

void test("Ctrl, Alt and Tab reach a cart that reads them, and the keyboard can always leave", async () => {
  const page = await openStepped("race.html");
  const hasFocus = (): Promise<boolean> => page.locator("canvas.screen:focus").isVisible();
  await page.keyboard.press("Tab");
  assert.equal(await hasFocus(), false);
  const pressed = traces(page);
  await chooseCart(page, "keys.lua", "function TIC() for _, code in ipairs{49, 63, 65} do if keyp(code) then trace(code) end end end");
  await pressKeys(page, "Tab", "Control", "Alt");
  assert.deepEqual([pressed, await hasFocus()], [["49", "63", "65"], true]);
  await page.evaluate(() => { addEventListener("keydown", (event) => { document.title = String(event.defaultPrevented); }); });
  await page.keyboard.press("Control+f");
  assert.equal(await page.title(), "false");
  for (const keys of [["Shift+Tab"], ["Escape", "Tab"]]) {
    await page.locator("canvas.screen").focus();
    for (const key of keys) await page.keyboard.press(key);
    assert.equal(await hasFocus(), false);
  }
});

void test("the track editor undoes and saves by its keys, and a track is downloaded only when that is asked for", async () => {
  const page = await openStepped("race.html");
  const downloads: unknown[] = [];
  page.on("download", (download) => downloads.push(download));
  await page.locator("#downloads summary").click();
  await page.locator("input[type=file]").setInputFiles(TRACK);
  await framesUntil(page, async () => "saves/race/last-opened.txt" in await stored(page));
  await frames(page, 3);
  await pressKeys(page, "ArrowUp", "z"); // "Edit this track" is the last item
  await page.evaluate(() => { addEventListener("keydown", (event) => { document.title = String(event.defaultPrevented); }); });
  const withCtrl = async (key: string): Promise<void> => {
    await page.keyboard.down("Control");
    await frames(page, 2);
    await pressKeys(page, key);
    assert.equal(await page.title(), "true", "the browser leaves the shortcut to the cart");
    await page.keyboard.up("Control");
    await frames(page, 2);
  };
  const tyres = async (): Promise<number> => {
    await withCtrl("s");
    return (await stored(page))["saves/race/harbour-loop.track"]?.match(/^tyre/gm)?.length ?? 0;
  };
  await withCtrl("s");
  await pressKeys(page, "Enter"); // which accepts the name
  assert.equal(await tyres(), 1);
  assert.ok(await named(page, "Share this track").isVisible());
  await pressKeys(page, "3");
  await clickPixel(page, 30, 100);
  assert.equal(await tyres(), 2);
  await withCtrl("z");
  assert.equal(await tyres(), 1);

  assert.equal(downloads.length, 0);
  for (const name of ["harbour-loop.track", "Download harbour-loop.track"]) {
    assert.match((await downloadBy(named(page, name))).bytes.toString(), /^point /m);
  }
});

void test("a best lap is listed, and downloads as a ghost that the race opens", async () => {
  const lap = readFileSync("tests/data/formats/race-ghost-2.ghost", "utf8");
  const page = await openStepped("popcalypse.html", { stored: { "saves/race/best-0123456789abcdef-drift.lap": lap } });
  await page.locator("#downloads summary").click();
  const { name, bytes } = await downloadBy(page.locator("#downloads button").first());
  assert.equal(name, "Harbour Loop-best-drift.ghost");
  await chooseCart(page, name, bytes);
  assert.equal((await stored(page))["saves/race/last-opened.txt"], lap);
});

void test("the horde plays on after a damaged track, and pauses at a click beside it", async () => {
  const page = await openStepped("popcalypse.html");
  await pressKeys(page, "z");
  await page.locator("input[type=file]").setInputFiles({ name: "bad.track", mimeType: "text/plain", buffer: Buffer.from("version 1\npoint banana") });
  await page.locator(".notice", { hasText: "bad.track:2:" }).waitFor();
  const x = await watched(page, "x");
  await holdKey(page, "ArrowRight", 10);
  assert.ok(await watched(page, "x") > x);

  await page.locator("h1").click();
  const { frame } = await status(page);
  await frames(page, 10);
  assert.equal((await status(page)).frame, frame);
  await named(page, "Resume").click();
  await frames(page, 10);
  assert.equal((await status(page)).frame, frame + 10);
});

void test("a chosen cart stays muted, starts again when it has ended, and may be a .png", async () => {
  const page = await openStepped("race.html");
  const said = traces(page);
  await named(page, "Mute").click();
  await chooseCart(page, "ends.lua", 'function TIC() trace("from " .. _VERSION) exit() end');
  assert.equal(await named(page, "Mute").getAttribute("aria-pressed"), "true");
  await page.getByText("The cart has ended").click();
  await frames(page, 3);
  assert.deepEqual(said, ["from Lua 5.3", "from Lua 5.3"]);

  for (const name of ["in_chunk", "in_pixels"]) {
    await chooseCart(page, `${name}.png`, readFileSync(`tests/data/lua/${name}.cart.png`));
    const expected = await page.evaluate(async (address) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 240, height: 136 });
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      canvas.getContext("2d")?.drawImage(image, (240 - image.width) / 2, (136 - image.height) / 2);
      return canvas.toDataURL();
    }, `data:image/png;base64,${readFileSync(`tests/data/lua/${name}.png`, "base64")}`);
    assert.equal(await picture(page), expected, name);
  }
});
