// The rows for the Make page and for links.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { BUILD, type Site } from "../tests/web/browser";
import { row } from "./web_row";

/** Opens a starter whose first watch shows a number that stands at the cursor. */
async function openWithNumber(site: Site, starter: string): Promise<Page> {
  const page = await site.open(`make/#new=${starter}`);
  await page.locator(".watches .row").first().waitFor();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+f");
  await page.keyboard.type('watch("x",');
  for (const key of ["Enter", "Escape", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.insertText(`watch("edit", 1000)${starter.endsWith(".c") ? ";" : ""}\n`);
  await page.keyboard.press("Control+f");
  await page.keyboard.type('"edit", 1000');
  for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
  await untilShown(page, 1000);
  return page;
}

function untilShown(page: Page, value: number): Promise<unknown> {
  return page.waitForFunction((wanted) => [...document.querySelectorAll(".watches .row")].some((watch) => watch.textContent === `edit${String(wanted)}`), value);
}

/** Gives the seconds from the last key until the cart has drawn a frame with the new number, which has four digits. */
async function edit(page: Page, value: number): Promise<number> {
  for (let i = 0; i < 4; i++) await page.keyboard.press("Shift+ArrowLeft");
  const shown = untilShown(page, value);
  const start = performance.now();
  await page.keyboard.insertText(String(value));
  await shown;
  return (performance.now() - start) / 1000;
}

/** Of all the browser's pages and workers, after collecting the page's garbage. */
async function residentMegabytes(page: Page): Promise<number> {
  await page.requestGC();
  const { processInfo } = await (await page.context().browser()?.newBrowserCDPSession())?.send("SystemInfo.getProcessInfo") ?? { processInfo: [] };
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  return execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/).reduce((sum, size) => sum + Number(size), 0) / 1000;
}

async function edits(page: Page, first: number, count: number): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < count; i++) times.push(await edit(page, first + i));
  return times.sort((a, b) => a - b)[count >> 1] ?? NaN;
}

export async function benchMake(site: Site): Promise<void> {
  row("Make: from the last key to the new picture, in Lua", await edits(await openWithNumber(site, "game.lua"), 2000, 21), "s", 0.2);
  await site.closePages();
  const page = await openWithNumber(site, "game.c");
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByLabel("The link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await page.locator(".cm-content").focus();
  row("The same in C", await edits(page, 2000, 51), "s", 0.7);
  const before = await residentMegabytes(page);
  await edits(page, 3000, 500);
  row(`Make: memory gained in 500 more edits, from ${before.toFixed(0)} MB`, await residentMegabytes(page) - before, "MB", 50);
  await site.closePages();

  row("A link: the starter game's source and assets", readFileSync(join(BUILD, "web/templates/game.c.txt")).length / 1000, "KB", 7);
  row("The same with its compiled code", link.length / 1000, "KB", 20);
  const phone = await site.open("icon.svg", { viewport: { width: 390, height: 844 }, isMobile: true });
  const session = await phone.context().newCDPSession(phone);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: -1 });
  const start = performance.now();
  await phone.goto(link, { waitUntil: "commit" });
  await phone.waitForFunction(() => Number(document.querySelector<HTMLInputElement>("#time")?.max) > 0);
  row("A link: from opening it until it plays, on a slow phone", (performance.now() - start) / 1000, "s", 2);
}
