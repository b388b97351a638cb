// What hands and eyes do with a page. Importing it gives each test a browser with no page open.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import type { Locator, Page } from "playwright-core";
import type { Status } from "../../src/web/pages/report";
import { openSite, type PageOptions } from "./browser";

export const site = await openSite();
after(site.close);
afterEach(async () => {
  await site.closePages();
  site.replaced.clear();
  site.served.length = 0;
  assert.deepEqual(site.errors.splice(0), []);
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export interface Point {
  x: number;
  y: number;
}

// ---- Time

export function frames(page: Page, count: number): Promise<void> {
  return page.evaluate((given) => { window.showFrames(given); }, count);
}

/** Waits for the cart of a stepped page, and lets it draw. */
export async function started(page: Page): Promise<Page> {
  await page.locator("canvas.screen").waitFor();
  await frames(page, 3);
  return page;
}

export async function openStepped(path: string, options: PageOptions = {}): Promise<Page> {
  return started(await site.open(path, { ...options, stepped: true }));
}

/** Lets frames pass until something is so. */
export async function framesUntil(page: Page, isDone: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + Number(process.env.TIMEOUT ?? 60_000); !(await isDone());) {
    assert.ok(Date.now() < deadline, `this never came true: ${isDone.toString()}`);
    await frames(page, 2);
    await page.waitForTimeout(40);
  }
}

// ---- Keys, the mouse and fingers

export async function holdKey(page: Page, key: string, count: number): Promise<void> {
  await page.keyboard.down(key);
  await frames(page, count);
  await page.keyboard.up(key);
  await frames(page, 2);
}

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await holdKey(page, key, 2);
}

/** A place in an element, as shares of its width and height. */
export async function pointIn(element: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const box = await element.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

/** Where one of the console's pixels is shown. */
export async function pixelAt(page: Page, x: number, y: number): Promise<Point> {
  const box = await page.locator("canvas.screen").boundingBox();
  assert.ok(box);
  const scale = Math.min(box.width / 240, box.height / 136);
  return { x: box.x + box.width / 2 + (x + 0.5 - 120) * scale, y: box.y + box.height / 2 + (y + 0.5 - 68) * scale };
}

export interface Pointer {
  press: (point: Point) => Promise<unknown>;
  move: (point: Point) => Promise<unknown>;
  release: () => Promise<unknown>;
}

export function mouse(page: Page): Pointer {
  const move = ({ x, y }: Point): Promise<void> => page.mouse.move(x, y);
  return { press: (point) => move(point).then(() => page.mouse.down()), move, release: () => page.mouse.up() };
}

/** `press` and `move` take a point for each finger. */
export async function fingers(page: Page): Promise<Pointer & { press: (...points: Point[]) => Promise<unknown> }> {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd") => async (...points: Point[]) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
    // The browser holds a move back until its next frame.
    if (type === "touchMove") await page.waitForTimeout(50);
  };
  return { press: send("touchStart"), move: send("touchMove"), release: send("touchEnd") };
}

export async function click(page: Page, pointer: Pointer, point: Point): Promise<void> {
  await pointer.press(point);
  await frames(page, 2);
  await pointer.release();
  await frames(page, 2);
}

/** Plugs in one gamepad, with these of its buttons held. */
export function holdPad(page: Page, held: number[], mapping = "standard", axes = [0, 0, 0, 0]): Promise<void> {
  const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: held.includes(i), value: Number(held.includes(i)) }));
  return page.evaluate((pad) => { window.pads = [pad]; }, { index: 0, mapping, axes, buttons });
}

/** Chooses a file in a game's page, and waits for another cart to start. */
export async function chooseCart(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const old = await page.locator("canvas.screen").elementHandle();
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  await old.waitForElementState("hidden");
  await started(page);
}

export async function downloadBy(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

// ---- Looking

export async function status(page: Page): Promise<Status> {
  return JSON.parse(await page.evaluate(() => window.readReport())) as Status;
}

export async function watched(page: Page, name: string): Promise<number> {
  return (await status(page)).watches.find((watch) => watch.name === name)?.value ?? NaN;
}

export function picture(page: Page): Promise<string> {
  return page.locator("canvas.screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.keys(localStorage).map((key) => [key.replace("warmwheels/", ""), localStorage.getItem(key) ?? ""])));
}

/** Gathers what a cart traces. */
export function traces(page: Page): string[] {
  const lines: string[] = [];
  page.on("console", (message) => { if (message.type() === "log") lines.push(message.text()); });
  return lines;
}

export function named(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}
