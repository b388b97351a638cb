// Prints the site's rows of the bench's table.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openSite, rotationWith, scratch, waitForMotion, warmwheels, writeCode } from "../tests/web/browser";
import type { Played } from "../tests/web/in_page";
import { benchMake } from "./web_make";
import { row } from "./web_row";

function gzippedKilobytes(paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
}

const site = await openSite();
const page = await site.open("learn.html");
await page.addScriptTag({ url: "in_page.js" });
// A is held and let go by turns, which passes the menus and then drives.
const buttons = Array.from({ length: 3000 }, (_, frame) => (frame % 20 < 18 ? 16 : 0));
const race = JSON.parse(await page.evaluate((held) => window.playFlatOut("race", held.length, "", held), buttons)) as Played;
const driving = race.milliseconds.filter((_, frame) => race.watches[frame]?.some(({ value }) => value !== null));
row("Web: a frame of the race", driving.reduce((sum, time) => sum + time) / driving.length, "ms", 1);

// Each lesson plays the end of its demo up to its picture. The browser paints on other threads too, so that is traced.
const FRAMES = 20;
const wide = await site.open("learn.html", { viewport: { width: 1920, height: 1080 } });
await wide.addScriptTag({ url: "in_page.js" });
async function timeFigure(name: string, frames: number): Promise<number> {
  const text = readFileSync(`assets/lessons/${name}.txt`, "utf8");
  const demo = [...text.matchAll(/^demo (.*\n)/gm)].map(([, line]) => line).join("");
  const from = Math.max(0, Number(/^still (\d+)/m.exec(text)?.[1]) - FRAMES);
  return wide.evaluate((given) => window.timeFigure(...given), [name, demo, from, frames] as const);
}
let busiest = { name: "", time: 0 };
for (const name of readFileSync("assets/course.txt", "utf8").trim().split(/\s+/)) {
  const time = await timeFigure(name, FRAMES);
  if (time > busiest.time) busiest = { name, time };
}
const browser = wide.context().browser();
await browser?.startTracing(wide, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
const scripted = await timeFigure(busiest.name, 6 * FRAMES);
const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: { name: string; tdur?: number }[] };
const painted = traceEvents.filter(({ name }) => ["PrePaint", "Paint", "RasterTask"].includes(name)).reduce((sum, { tdur = 0 }) => sum + tdur, 0);
row(`Web: the figure of \`${busiest.name}\`, the busiest lesson, at 1920×1080: script and layout`, scripted, "ms", 2);
row("The same with the browser's painting, done without a graphics card", scripted + painted / 1000 / (6 * FRAMES), "ms", 2);
await wide.close();

site.served.length = 0;
let start = performance.now();
await page.goto(new URL("rotation.html", page.url()).href);
await page.locator("canvas.screen").focus();
await page.keyboard.down("ArrowLeft");
await waitForMotion(page);
row("Web: from opening a lesson until it moves", (performance.now() - start) / 1000, "s", 1);
await page.keyboard.up("ArrowLeft");
row("Web: a lesson's page before any edit, gzipped", gzippedKilobytes(site.served), "KB", 250);

await writeCode(page, rotationWith("return vec2(0, 0);"));
await page.locator("#verdict.bad").waitFor();
await writeCode(page, rotationWith("return vec2(v.x * cos(angle) - v.y * sin(angle), v.y * cos(angle) + v.x * sin(angle));"));
start = performance.now();
await page.waitForFunction(() => document.querySelector("#verdict.good"));
row("Web: a second edit, from the last key to the verdict", (performance.now() - start) / 1000, "s", 0.7);

warmwheels("new", "town", "--from", "game");
warmwheels("export", "town.c", "-o", "town.html");
row("Web: an export of the starter game, on disk", statSync(join(scratch, "town.html")).size / 1000, "KB", 300);
warmwheels("export", "race", "-o", "race.html");
row("Web: an export of the race, on disk", statSync(join(scratch, "race.html")).size / 1000, "KB", 1000);
await site.closePages();
await benchMake(site);
await site.close();
