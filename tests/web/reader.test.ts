// The site as its reader uses it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { BUILD, openSite, rotationWith, tap, waitForMotion, writeCode } from "./browser";

const site = await openSite();
after(site.close);
afterEach(() => { assert.deepEqual(site.errors.splice(0), []); });

void test("every page starts its cart, and logs no error", async () => {
  const page = await site.open("learn.html");
  for (const name of readdirSync(join(BUILD, "web")).filter((file) => file.endsWith(".html") && file !== "learn.html")) {
    await page.goto(new URL(name, page.url()).href);
    await page.locator("canvas.screen").waitFor();
    assert.equal(await page.locator(".trouble").textContent(), "", name);
  }
  await page.close();
});

void test("a lesson can be read without scripts", async () => {
  const page = await site.open("rotation.html", { javaScriptEnabled: false });
  assert.match(await page.locator("article").innerText(), /Bring the dot to rest straight down/);
  await page.close();
});

void test("a challenge is met, an exercise fails and then passes, and both are still done after a reload", async () => {
  const page = await site.open("rotation.html");
  const isDone = (task: string): Promise<boolean> => page.locator(`section [data-done="rotation/${task}"]`).isVisible();
  await page.locator("[data-show=solution]").focus();
  await page.locator("canvas.screen").focus();
  assert.equal(await isDone("challenge"), false);
  // A frame at a time, since how long a key is held in real time depends on the machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 2000);
  for (let taps = 0; taps < 80 && !(await isDone("challenge")); taps++) {
    await page.keyboard.down("ArrowLeft");
    await page.clock.runFor(34);
    await page.keyboard.up("ArrowLeft");
    await page.clock.runFor(400);
  }
  await page.clock.resume();
  assert.equal(await isDone("challenge"), true);

  await writeCode(page, rotationWith("return vec2_rotate(v, -angle) oops;"));
  await page.getByText(/Fetching the compiler.* of 104 MB/).waitFor();
  await page.locator(".cm-lintRange-error, .cm-lint-marker-error").first().waitFor();
  await writeCode(page, rotationWith("return vec2(v.x * cos(angle) + v.y * sin(angle), v.y * cos(angle) - v.x * sin(angle));"));
  await page.locator("#verdict.bad", { hasText: "It turns the wrong way" }).waitFor();
  assert.equal(await isDone("exercise"), false);
  await writeCode(page, rotationWith("return vec2(v.x * cos(angle) - v.y * sin(angle), v.y * cos(angle) + v.x * sin(angle));"));
  await page.locator("#verdict.good").waitFor();

  await page.reload();
  await page.locator("body.live").waitFor();
  assert.deepEqual([await isDone("challenge"), await isDone("exercise")], [true, true]);
  await page.getByText("This is your work from before").waitFor();
  await page.close();
});

void test("an endless loop or a crash stops the cart, and mended code runs again", async () => {
  const page = await site.open("rotation.html");
  for (const body of ["for (;;) {}", "int *none = 0; return vec2(*none, 0);"]) {
    await writeCode(page, rotationWith(body));
    await page.locator(".trouble:not(:empty)").waitFor();
    await writeCode(page, rotationWith("return v;"));
    await page.locator(".trouble:empty").waitFor({ state: "attached" });
  }
  await page.close();
});

void test("a Lua cart that is chosen in the race's page plays there", async () => {
  const page = await site.open("race.html");
  await waitForMotion(page);
  const buffer = Buffer.from('function TIC() trace("from " .. _VERSION) end');
  const traced = page.waitForEvent("console", (message) => message.text() === "from Lua 5.3");
  await page.locator("input[type=file]").setInputFiles({ name: "mine.lua", mimeType: "text/plain", buffer });
  await traced;
  await page.close();
});

void test("a tweak leaves the old path in view, and a pixel names its line", async () => {
  const page = await site.open("drift.html");
  await page.locator("canvas.screen").focus();
  await page.keyboard.down("z");
  await page.locator(".readouts", { hasText: /speed (0\.[5-9]|[1-9])/ }).waitFor();
  await page.keyboard.up("z");
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator(".tweaks input").first().fill("30");
  await page.locator(".overlay .old[d^=M]").waitFor({ state: "attached" });
  await page.locator("canvas.screen").click();
  await page.locator(".site", { hasText: /^Line \d+: \w+/ }).waitFor();
  await page.close();
});

void test("two fingers steer and hold the throttle together", async () => {
  const page = await site.open("drift.html", { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const touchPoints = await Promise.all([".touch-right", ".touch-a"].map(async (selector, id) => {
    const box = await page.locator(selector).boundingBox();
    assert.ok(box);
    return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }));
  await (await page.context().newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.locator(".readouts", { hasText: /angle [1-9].*speed (?!0\.0)/ }).waitFor();
  await page.close();
});

void test("the race is heard after a press, and a chosen track can be kept and downloaded", async () => {
  const page = await site.open("race.html");
  await waitForMotion(page);
  const heard = page.evaluate(() => new Promise<void>((resolve) => {
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      if (this.buffer?.getChannelData(0).some((level) => Math.abs(level) > 0.02)) resolve();
    };
  }));
  await tap(page, "ArrowDown");
  await heard;
  await page.locator("input[type=file]").setInputFiles("tests/data/formats/race-track-1.track");
  await page.waitForFunction(() => localStorage.getItem("warmwheels/saves/race/last-opened.txt")?.includes("point"));
  // "Keep this track" is the last item but one.
  for (const key of ["ArrowUp", "ArrowUp", "z"]) await tap(page, key);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(".track")));
  await page.locator("#downloads summary").click();
  const download = page.waitForEvent("download");
  await page.locator("#downloads button").click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /^point /m);
  await page.close();
});
