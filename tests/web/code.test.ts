// The code in a lesson's page: editing, running, keeping and downloading it.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { rotationWith, scratch, warmwheels, writeCode } from "./browser";
import { downloadBy, frames, framesUntil, named, openStepped, site, started, stored, watched } from "./hands";

const RIGHT = "return vec2(v.x * cos(angle) - v.y * sin(angle), v.y * cos(angle) + v.x * sin(angle));";

function says(page: Page, text: string | RegExp, where = "#code .status"): Promise<void> {
  return framesUntil(page, () => page.locator(where, { hasText: text }).isVisible());
}

function inExercise(page: Page, name: string): Locator {
  return page.locator("#code").getByRole("button", { name, exact: true });
}

async function editorText(page: Page): Promise<string> {
  return (await downloadBy(inExercise(page, "Download"))).bytes.toString();
}

async function typeAt(page: Page, key: "Home" | "End", text: string): Promise<void> {
  await page.locator("#code").hover();
  await page.locator(".cm-content").focus();
  await page.keyboard.press(`Control+${key}`);
  await page.keyboard.insertText(text);
}

// Only the last two tests let frames pass after an edit, so the others never fetch the compiler.

void test("Start over can be taken back, also after a reload", async () => {
  const page = await openStepped("rotation.html");
  await writeCode(page, "// my work");
  await inExercise(page, "Start over").click();
  await inExercise(page, "The whole lesson").click();
  await page.reload();
  await says(await started(page), "Edit the code.");
  assert.equal(await editorText(page), rotationWith("return v;"));
  await page.locator("#code").getByLabel("Earlier versions").selectOption({ label: "Earlier version 1" });
  assert.equal(await editorText(page), "// my work");
});

void test("several lines that come at once, as from a phone's keyboard, leave the folded ones alone", async () => {
  const page = await openStepped("repeat.html");
  await page.locator("#problem").hover();
  await page.locator("#problem .cm-line", { hasText: "return 0;" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("// one\n// two");
  await framesUntil(page, async () => Object.keys(await stored(page)).length > 0);
  assert.match(Object.values(await stored(page)).join(), /"cart.h"\n\nstatic[^]*two\n\}\n\n\/\//);
  assert.equal(await page.locator("#problem .fold").count(), 2);
});

void test("what is typed in two tabs is all kept, also if one tab has not yet heard of the other", async () => {
  const first = await openStepped("rotation.html");
  const second = await started(await site.openTab(first));
  await writeCode(first, "// one");
  await second.locator(".cm-content", { hasText: "// one" }).waitFor();
  await typeAt(second, "End", " two");
  await first.locator(".cm-content", { hasText: "// one two" }).waitFor();

  const [key = ""] = Object.keys(await stored(first));
  await second.evaluate((name) => { localStorage.setItem(`warmwheels/${name}`, "// unheard"); }, key);
  await typeAt(second, "End", " three");
  assert.deepEqual(Object.values(await stored(second)).sort(), ["// one two three", "// unheard"]);
  await second.locator("#code").getByLabel("Earlier versions").waitFor();
});

void test("with the storage full, a warning stays by the code until there is room", async () => {
  const page = await openStepped("rotation.html");
  await page.clock.install();
  await page.evaluate(() => {
    for (let size = 1 << 23, n = 0; size > 0;) {
      try {
        localStorage.setItem(String(n++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await writeCode(page, "// my work");
  await page.clock.fastForward(60_000);
  await inExercise(page, "Start over").click();
  assert.match(await page.locator("#code .not-saved").innerText(), /^Not saved/);
  assert.equal(await editorText(page), "// my work");
  await page.evaluate(() => { localStorage.clear(); });
  await typeAt(page, "End", "!");
  await page.locator("#code .not-saved").waitFor({ state: "hidden" });
  assert.deepEqual(Object.values(await stored(page)), ["// my work!"]);
});

void test("a failed fetch of the editor is tried again, and a lesson of several files comes as one zip that checks", async () => {
  const page = await openStepped("polygons.html");
  await page.route(/sources\.json|editor\.js/, (route) => route.abort());
  await inExercise(page, "Download").click();
  await page.getByText("The editor could not be fetched").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  const { name, bytes } = await downloadBy(inExercise(page, "Download"));
  assert.ok(site.errors.splice(0).every((error) => error.includes("ERR_FAILED")));
  assert.equal(name, "polygons_exercise.zip");
  for (const [path, data] of Object.entries(unzipSync(bytes)).filter(([entry]) => !entry.endsWith("/"))) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), strFromU8(data));
  }
  // It compiles and is tried, and the blank is not yet the answer.
  assert.throws(() => warmwheels("check", "polygons_exercise"), ({ stdout, stderr }: { stdout: string; stderr: string }) => /not yet/i.test(stdout + stderr));
});

void test("what the first release of the site stored still opens", async () => {
  const sample = JSON.parse(readFileSync("tests/data/formats/site-storage-1.json", "utf8")) as Record<string, string>;
  const page = await openStepped("rotation.html", { stored: sample });
  await says(page, "This is your work from before");
  assert.equal(await editorText(page), sample["work/rotation/exercise/04_rotation.c"]);
  assert.equal(await page.locator("section .tick:visible").count(), 2);
  await page.goto(new URL("popcalypse.html", page.url()).href);
  assert.equal(await watched(await started(page), "best"), 12345);
  await page.locator("#downloads summary").click();
  assert.equal((await downloadBy(named(page, "harbour-loop.track"))).bytes.toString(), sample["saves/race/harbour-loop.track"]);
  const now = await stored(page);
  for (const [key, text] of Object.entries(sample)) assert.equal(now[key], text);
});

void test("an exercise fails and passes, and the page says only what is true of it", async () => {
  const page = await openStepped("rotation.html");
  const tick = page.locator('section [data-done="rotation/exercise"]');
  await page.context().route("**/compiler/*.piece", (route) => route.abort());
  await writeCode(page, rotationWith("return vec2_rotate(v, -angle) oops;"));
  await says(page, /^The compiler could not be fetched/, "#verdict.bad");
  await page.context().unrouteAll({ behavior: "wait" });
  site.errors.length = 0;
  await inExercise(page, "Run").click();
  await says(page, /^Line \d+: a ; is missing/, "#verdict.bad");
  await page.locator(".cm-lintRange-error, .cm-lint-marker-error").first().waitFor({ state: "attached" });
  await page.locator("#code").getByText("The compiler's own words").click();
  assert.match(await page.locator("#code .messages pre").innerText(), /error: expected ';'/);
  await writeCode(page, rotationWith("return vec2(v.x * cos(angle) + v.y * sin(angle), v.y * cos(angle) - v.x * sin(angle));"));
  await says(page, "It turns the wrong way", "#verdict.bad");
  assert.equal(await tick.isVisible(), false);

  // The tab is left at once, and it is still the edited one that runs.
  await writeCode(page, rotationWith(RIGHT));
  await inExercise(page, "The whole lesson").click();
  await says(page, "That is right!", "#verdict.good");
  await says(page, "Your code is running");
  assert.equal(await tick.isVisible(), true);
  await inExercise(page, "The exercise").click();

  await typeAt(page, "End", "typo");
  await says(page, "The old code runs on");
  assert.equal(await page.locator("#verdict.good").count(), 0);

  await writeCode(page, rotationWith("int *none = 0; return vec2(*none, 0);"));
  await says(page, "Your code has stopped");
  await writeCode(page, rotationWith(RIGHT));
  for (const leave of ["Run the lesson's own cart", "Show me"]) {
    await inExercise(page, "Run").click();
    await says(page, "Your code is running");
    await named(page, leave).click();
    await frames(page, 2);
    assert.match(await page.locator("#code .status").innerText(), /^The lesson's own cart is running/);
  }
});

void test("a problem opens folded, names a mistake, and once solved is in the toolbox that a lesson runs on", async () => {
  const page = await openStepped("rotation.html", { stored: { "work/toolbox/vec2_rotate.h": `static inline Vec2 own_vec2_rotate(Vec2 v, float angle) { ${RIGHT} }\n#define vec2_rotate own_vec2_rotate\n` } });
  const panel = page.locator("#problem");
  await panel.hover();
  await panel.locator(".fold").first().waitFor();
  assert.doesNotMatch(await panel.locator(".cm-content").innerText(), /#include/);
  await panel.locator(".cm-line", { hasText: "return car;" }).click();
  assert.equal(await page.locator("#part-4 pre").first().isVisible(), false);
  const write = async (line: string): Promise<void> => {
    for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
    await page.keyboard.insertText(line);
  };
  // The error must stay, although the exercise's code is what runs on.
  await inExercise(page, "Run").click();
  await says(page, "Your code is running");
  await panel.locator(".cm-line", { hasText: "return car;" }).click();
  await write("return car");
  await says(page, "a ; is missing", "#problem .verdict.bad");
  for (let i = 0; i < 4; i++) await frames(page, 10).then(() => page.waitForTimeout(150));
  assert.match(await panel.locator(".verdict").innerText(), /a ; is missing/);
  await write("return vec2_add(car, vec2(3, 10));");
  await says(page, "does not turn with the car", "#problem .verdict.bad");
  await write("return vec2_add(car, vec2_rotate(vec2(3, 10), angle));");
  await says(page, "That is right!", "#problem .verdict.good");
  assert.equal(await page.locator('section [data-done="rotation/problem"]').isVisible(), true);

  await named(page, "Run this lesson on them").click();
  await says(page, "Running on your own vec2_rotate", ".banner");
  await page.getByRole("link", { name: "See your toolbox" }).click();
  await page.getByText(/^2 of \d+ are yours/).waitFor();
  writeFileSync(join(scratch, "my_toolbox.h"), (await downloadBy(named(page, "Download my_toolbox.h"))).bytes);
  warmwheels("new", "sheepdog", "--from", "own", "--data-dir", scratch);
  assert.match(readFileSync(join(scratch, "my_toolbox.h"), "utf8"), /own_exhaust_place/);
  assert.equal(warmwheels("check", "sheepdog.c"), "ok\n");
});
