// Serves the built site from a folder of a local server, and opens its pages in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const BUILD = resolve(process.env.BUILD ?? "build");
const FOLDER = "/some/folder/";
// As on the plainest of hosts, WebAssembly has no type of its own.
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A new folder, which is removed when the process ends. */
export const scratch = mkdtempSync(join(tmpdir(), "warmwheels-web-"));
process.on("exit", () => { rmSync(scratch, { recursive: true }); });

/** Runs the desktop's program in the scratch folder, and gives what it printed. */
export function warmwheels(...words: string[]): string {
  const env = { ...process.env, XDG_DATA_HOME: join(scratch, "data") };
  return execFileSync(join(BUILD, "warmwheels"), words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

export interface Site {
  /** Opens a page of the site, or a file: address, with storage of its own. */
  open: (path: string, options?: BrowserContextOptions) => Promise<Page>;
  /** Every error that a page has logged or thrown, and every request to elsewhere. */
  errors: string[];
  /** The paths of the files that were served. */
  served: string[];
  close: () => Promise<void>;
}

export async function openSite(): Promise<Site> {
  const [errors, served]: [string[], string[]] = [[], []];
  const server = createServer(({ url = "" }, response) => {
    const path = join(BUILD, url.endsWith("in_page.js") ? "web-tests" : "web", url.slice(FOLDER.length));
    try {
      const bytes = readFileSync(path);
      served.push(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const base = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}${FOLDER}`;
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });

  async function open(path: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(`${path}: ${error.message}`));
    page.on("console", (message) => { if (message.type() === "error") errors.push(`${path}: ${message.text()}`); });
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(base)) errors.push(`${path} fetched ${request.url()}`);
    });
    await page.goto(new URL(path, base).href);
    return page;
  }

  async function close(): Promise<void> {
    await browser.close();
    server.close();
  }
  return { open, errors, served, close };
}

/** Waits until the cart's picture differs from the first one that it shows. */
export async function waitForMotion(page: Page): Promise<void> {
  const canvas = page.locator("canvas.screen");
  await page.waitForFunction(() => document.querySelector<HTMLCanvasElement>("canvas.screen")?.getContext("2d")?.getImageData(0, 0, 1, 1).data[3]);
  const first = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  await page.waitForFunction((before) => document.querySelector<HTMLCanvasElement>("canvas.screen")?.toDataURL() !== before, first);
}

/** Holds a key for a few of the display's frames, and lets go of it for as many. */
export async function tap(page: Page, key: string): Promise<void> {
  for (const change of ["down", "up"] as const) {
    await page.keyboard[change](key);
    for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** Replaces the code in a lesson's page, as its reader would. */
export async function writeCode(page: Page, source: string): Promise<void> {
  await page.locator("#code").hover();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** The exercise of `rotation`, with a body of one's own in place of its blank. */
export function rotationWith(body: string): string {
  const sources = JSON.parse(readFileSync(join(BUILD, "web/carts/rotation.sources.json"), "utf8")) as { exercise: Record<string, string> };
  return Object.values(sources.exercise).join("").replace("return v;", body);
}
