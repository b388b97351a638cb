// The site as its reader uses it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { BUILD, openSite, rotationWith, waitForMotion, writeCode } from "./browser";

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
  await page.locator(".cm-lintRange-error, .cm-lint-marker-error").first().waitFor();
  await writeCode(page, rotationWith("return vec2(v.x * cos(angle) + v.y * sin(angle), v.y * cos(angle) - v.x * sin(angle));"));
  await page.locator("#verdict.bad", { hasText: "It turns the wrong way" }).waitFor();
  assert.equal(await isDone("exercise"), false);
  await writeCode(page, rotationWith("return vec2(v.x * cos(angle) - v.y * sin(angle), v.y * cos(angle) + v.x * sin(angle));"));
  await page.locator("#verdict.good").waitFor();

  await page.reload();
  await page.locator("body.live").waitFor();
  assert.deepEqual([await isDone("challenge"), await isDone("exercise")], [true, true]);
  await page.locator("#code").scrollIntoViewIfNeeded();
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
