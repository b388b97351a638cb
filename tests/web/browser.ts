// Serves the built site from a folder of a local server, and opens its pages in a browser.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

export const BUILD = resolve(process.env.BUILD ?? "build");
const FOLDER = "/some/folder/";
// As on the plainest of hosts, WebAssembly has no type of its own.
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

// An emulated GPU and the pages behind each window's address bar would take most of the tests' time.
// This list replaces Playwright's, so it also has those of that which change a page's behaviour or go online.
const FEATURES_OFF = [
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess",
  "PaintHolding", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "OptimizationHints",
  "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "LensOverlay",
];

/** A new folder, which is removed when the process ends. */
export const scratch = mkdtempSync(join(tmpdir(), "warmwheels-web-"));
process.on("exit", () => { rmSync(scratch, { recursive: true }); });

/** Runs the desktop's program in the scratch folder, and gives what it printed. */
export function warmwheels(...words: string[]): string {
  const env = { ...process.env, XDG_DATA_HOME: join(scratch, "data") };
  return execFileSync(join(BUILD, "warmwheels"), words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

export interface PageOptions extends BrowserContextOptions {
  /** Frames pass only when `frames` says so. That is exact on any machine, and costs little. */
  stepped?: boolean;
  /** What the storage holds before the page first opens, by the keys' ends after "warmwheels/". */
  stored?: Record<string, string>;
}

export interface Site {
  /** Opens a page of the site, or a file: address, with storage of its own. */
  open: (path: string, options?: PageOptions) => Promise<Page>;
  /** Opens the same address in another tab of the same browser. */
  openTab: (beside: Page) => Promise<Page>;
  /** Every error that a page has logged or thrown, and every request to elsewhere. */
  errors: string[];
  /** The paths of the files that were served. */
  served: string[];
  /** Files that are served in place of the built ones, by their names. With null the connection breaks. */
  replaced: Map<string, string | null>;
  /** The address of the site's folder. */
  base: string;
  /** The folder into which the browser downloads. */
  downloads: string;
  /** Closes all the pages. */
  closePages: () => Promise<void>;
  close: () => Promise<void>;
}

declare global {
  interface Window {
    showFrames: (count: number) => void;
    readReport: () => string;
    pads: object[];
  }
}

/** Runs in a page before its own code. It stands in for the display and the gamepads, and finds the console. */
function takeOverFrames(): void {
  let waiting: FrameRequestCallback[] = [];
  let now = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = (count) => {
    for (let i = 0; i < count; i++) {
      const due = waiting;
      waiting = [];
      now += 1000 / 60;
      for (const callback of due) callback(now);
    }
  };
  window.pads = [];
  navigator.getGamepads = () => window.pads as Gamepad[];
  const instantiate = WebAssembly.instantiate.bind(WebAssembly);
  Object.assign(WebAssembly, {
    instantiate: async (code: BufferSource, imports: WebAssembly.Imports) => {
      const made = await instantiate(code, imports);
      if (!imports.page) return made;
      const { web_report: report, web_update: update, memory } = made.instance.exports as { web_report: () => number; web_update: (now: number) => number; memory: WebAssembly.Memory };
      const readReport = (): string => {
        const address = report();
        const bytes = new Uint8Array(memory.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      };
      // The console that counts is the one that the page shows.
      return { instance: { exports: { ...made.instance.exports, web_update: (time: number) => { window.readReport = readReport; return update(time); } } } };
    },
  });
}

function onPath(program: string): string {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

function launchChromium(downloadsPath: string): Promise<Browser> {
  const args = ["--disable-gpu", "--disable-software-rasterizer", `--disable-features=${FEATURES_OFF.join()}`];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args, ignoreDefaultArgs: ["--disable-back-forward-cache"], downloadsPath });
}

/** The system's own Firefox. Playwright 1.65 and later send it a command that version 153 refuses. */
export function launchFirefox(downloadsPath: string): Promise<Browser> {
  return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr"), downloadsPath });
}

export async function startSite(launch = launchChromium): Promise<Site> {
  const replaced = new Map<string, string | null>();
  const [errors, served]: [string[], string[]] = [[], []];
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(FOLDER.length).replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const path = join(BUILD, name === "in_page.js" ? "web-tests" : "web", name);
    if (replaced.get(name) === null) {
      response.destroy();
      return;
    }
    try {
      const bytes = replaced.get(name) ?? readFileSync(path);
      served.push(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
  const base = origin + FOLDER;
  const downloads = mkdtempSync(join(scratch, "downloads-"));
  const browser = await launch(downloads);

  async function openIn(context: BrowserContext, path: string): Promise<Page> {
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(`${path}: ${error.message}`));
    page.on("console", (message) => { if (message.type() === "error") errors.push(`${path}: ${message.text()}`); });
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(base)) errors.push(`${path} fetched ${request.url()}`);
    });
    await page.goto(new URL(path, base).href);
    return page;
  }

  async function open(path: string, { stepped, stored = {}, ...options }: PageOptions = {}): Promise<Page> {
    const localStorage = Object.entries(stored).map(([key, value]) => ({ name: `warmwheels/${key}`, value }));
    const storage = localStorage.length ? { storageState: { cookies: [], origins: [{ origin, localStorage }] } } : {};
    const context = await browser.newContext({ serviceWorkers: "block", ...storage, ...options });
    context.setDefaultTimeout(Number(process.env.TIMEOUT ?? 60_000));
    if (stepped) await context.addInitScript(takeOverFrames);
    return openIn(context, path);
  }

  return {
    open, errors, served, replaced, base, downloads,
    openTab: (beside) => openIn(beside.context(), beside.url()),
    closePages: async () => { await Promise.all(browser.contexts().map((context) => context.close())); },
    close: async () => {
      await browser.close();
      server.close();
    },
  };
}

let site: Promise<Site> | undefined;

/** All the tests share one server and one browser. */
export function openSite(): Promise<Site> {
  return (site ??= startSite());
}

/** Waits until the cart's picture differs from the first one that it shows. */
export async function waitForMotion(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector<HTMLCanvasElement>("canvas.screen")?.getContext("2d")?.getImageData(0, 0, 1, 1).data[3]);
  const look = (before: string): string | false => {
    const now = `${document.querySelector<HTMLCanvasElement>("canvas.screen")?.toDataURL() ?? ""}${document.querySelector(".figure")?.innerHTML ?? ""}`;
    return now !== before && now;
  };
  await page.waitForFunction(look, String(await page.evaluate(look, "")));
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
