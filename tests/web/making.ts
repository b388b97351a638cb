// What hands do on the Make page.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { type PageOptions, scratch, type Site } from "./browser";
import { frames, framesUntil, named, type Pointer, pointIn, site, status } from "./hands";

/** Waits until an open cart's code has loaded, and has run. */
export async function running(page: Page): Promise<Page> {
  await page.locator(".workspace").waitFor();
  await framesUntil(page, async () => (await status(page).catch(() => ({ frame: 0 }))).frame > 0 && !(await page.locator(".cover").textContent()));
  return page;
}

/** A new cart from a starter such as "blank.lua", in a browser of its own whose frames are stepped. */
export async function newCart(starter: string, title: string, options: PageOptions = {}, from: Site = site): Promise<Page> {
  const page = await from.open("make/", { ...options, stepped: true });
  await page.locator(`[data-template="${starter}"]`).click();
  await page.getByLabel("Title").fill(title);
  await page.keyboard.press("Enter");
  return running(page);
}

export async function typeCode(page: Page, text: string, where: "a" | "Home" | "End" = "a"): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press(`Control+${where}`);
  await page.keyboard.insertText(text);
}

/** Lets frames pass until the cart's watch has a value that passes a test. */
export function untilWatch(page: Page, name: string, isRight: (value: number) => boolean = () => true): Promise<void> {
  return framesUntil(page, async () => (await status(page)).watches.some((watch) => watch.name === name && watch.value !== null && isRight(watch.value)));
}

export async function watches(page: Page): Promise<Record<string, number | null>> {
  return Object.fromEntries((await status(page)).watches.map(({ name, value }) => [name, value]));
}

/** Drags between two places of an editor's tab, each given as shares of its width and height. */
export async function stroke(page: Page, pointer: Pointer, tab: string, from: [number, number], to: [number, number]): Promise<void> {
  await named(page, tab).click();
  await frames(page, 2);
  const canvas = page.locator(".asset-editors canvas");
  for (const step of [async () => pointer.press(await pointIn(canvas, ...from)), async () => pointer.move(await pointIn(canvas, ...to)), pointer.release]) {
    await step();
    await frames(page, 2);
  }
}

export async function shareLink(page: Page, withRun = false): Promise<string> {
  const field = page.getByLabel("The link", { exact: true });
  await named(page, "Share").click();
  await framesUntil(page, () => field.isVisible());
  if (withRun) await page.getByRole("checkbox").click();
  await framesUntil(page, () => field.isVisible());
  const link = await field.inputValue();
  await named(page, "Close").click();
  return link;
}

/** Into the scratch folder. Gives the paths that it held. */
export function unzip(bytes: Uint8Array): string[] {
  return Object.entries(unzipSync(bytes)).map(([path, contents]) => {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), contents);
    return path;
  });
}

/** Drops files on the page, as from a file manager. */
export async function drop(page: Page, ...paths: string[]): Promise<void> {
  await page.locator("#gallery:not([inert])").waitFor({ state: "attached" });
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data: { items: [], files: paths, dragOperationsMask: 1 } });
}
