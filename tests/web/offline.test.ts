// The site without a connection, its updates, the compiler's pieces, and the manual.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { CompilerIndex } from "../../src/web/pages/compiler_files";
import { BUILD } from "./browser";
import { framesUntil, named, site, started } from "./hands";
import { running } from "./making";

const SITE = join(BUILD, "web");

function built(name: string): string {
  return readFileSync(join(SITE, name), "utf8");
}

/** Serves a version of the site in which one page has a mark. If it is not whole, that page is still the old one. */
function publish(mark: string, isWhole: boolean): void {
  const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64");
  const page = built("learn.html").replace("<title>", `<title>${mark}`);
  site.replaced.set("service_worker.js", built("service_worker.js").replace(hashOf(built("learn.html")), hashOf(page)).replace('VERSION = "', `$&${mark}`));
  if (isWhole) site.replaced.set("learn.html", page);
}

/** Gives the state in which the newer service worker ends. */
function lookForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise<string>((resolve) => worker?.addEventListener("statechange", () => { resolve(worker.state); }));
  });
}

void test("after one visit the site works offline, and an update comes whole or not at all", async () => {
  const page = await site.open("learn.html", { stepped: true, serviceWorkers: "allow" });
  await page.evaluate(() => new Promise((resolve) => { navigator.serviceWorker.oncontrollerchange = resolve; }));
  for (const path of readdirSync(SITE, { recursive: true, encoding: "utf8" })) site.replaced.set(path, null);
  await page.goto(`${site.base}drift.html`);
  await started(page);
  await page.goto(`${site.base}make/#new=game.lua`);
  await running(page);
  const cart = page.url();
  site.replaced.clear();

  publish("Half ", false);
  assert.equal(await lookForUpdate(page), "redundant");
  publish("New ", true);
  assert.equal(await lookForUpdate(page), "installed");
  const isNew = (): boolean => document.title.startsWith("New ");
  const second = await page.context().newPage();
  await second.goto(`${site.base}learn.html`);
  assert.match(await second.title(), /^Learn/);
  await page.close();
  await second.goto(`${site.base}learn.html?again`);
  await second.waitForFunction(isNew, null, { polling: 100 });
  // The old page must not come back from the browser's memory, and go on with new files.
  await second.goBack({ waitUntil: "commit" });
  await second.waitForFunction(() => location.search === "", null, { polling: 100 });
  await second.waitForFunction(isNew, null, { polling: 100 });
  await second.goto(cart);
  await running(second);
});

void test("the compiler is small, and a fetch of it that breaks off goes on from there", async () => {
  const pieces = Object.values(JSON.parse(built("compiler/index.json")) as CompilerIndex).flat().map(({ name, size }) => ({ path: `compiler/${name}`, size }));
  assert.ok(pieces.reduce((sum, { size }) => sum + size, built("compiler/bundle.js").length) <= 24e6);
  site.replaced.set(pieces[2]?.path ?? "", null);
  const page = await site.open("make/#new=blank.c", { stepped: true });
  await framesUntil(page, () => page.getByText("The compiler could not be fetched").isVisible());
  site.replaced.clear();
  site.replaced.set(pieces[4]?.path ?? "", null);
  site.served.length = 0;
  await named(page, "Run").click();
  await framesUntil(page, () => Promise.resolve(site.served.includes(join(SITE, pieces[3]?.path ?? ""))));
  assert.deepEqual(site.served.filter((path) => path.endsWith(".piece")), pieces.slice(2, 4).map(({ path }) => join(SITE, path)));
  await page.close();
  site.errors.length = 0;
});

void test("the manual is searched as one types", async () => {
  const page = await site.open("manual/");
  await page.getByRole("searchbox").pressSequentially("vec2_rotate");
  await page.locator("#results a").first().click();
  await page.locator("article code", { hasText: "vec2_rotate" }).first().waitFor();
  assert.match(page.url(), /toolbox\.html#/);
});

void test("every page links to Make, and no link leads nowhere", () => {
  const faults: string[] = [];
  for (const path of readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"))) {
    const targets = [...built(path).matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, target = ""]) => target).filter((target) => !/^(\w+:|\.\.\/$)/.test(target));
    assert.ok(targets.includes("make/"), path);
    for (const target of targets) {
      const [file = "", id] = target.replace(/\/(?=#|$)/, "/index.html").split("#");
      const isThere = existsSync(join(SITE, file || path)) && (!id || id.includes("=") || built(file || path).includes(`id="${id}"`));
      if (!isThere) faults.push(`${path}: ${target}`);
    }
  }
  assert.deepEqual(faults, []);
});
