// Carts that go wrong in a page, and what an exported C cart may use.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { rotationWith, scratch, waitForMotion, warmwheels, writeCode } from "./browser";
import { site } from "./hands";

const RIGHT = "return vec2(v.x * cos(angle) - v.y * sin(angle), v.y * cos(angle) + v.x * sin(angle));";

/** Opens a lesson whose page keeps the console's memory where `memorySize` finds it. */
async function openRotation(): Promise<Page> {
  const page = await site.open("rotation.html");
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    Object.assign(WebAssembly, {
      instantiate: (code: WebAssembly.Module, imports: WebAssembly.Imports) => {
        if (imports.env?.memory) Object.assign(window, { consoleMemory: imports.env.memory });
        return instantiate(code, imports);
      },
    });
  });
  await page.reload();
  return page;
}

function memorySize(page: Page): Promise<number> {
  return page.evaluate(() => (window as unknown as { consoleMemory: WebAssembly.Memory }).consoleMemory.buffer.byteLength);
}

void test("each mistake names its line, the right code then runs, and old code gives its memory back", async () => {
  const page = await openRotation();
  const heap = "void *malloc(size_t), free(void *); char *p = malloc(16);";
  const mistakes: [string, string][] = [
    ["while (1) {}", "it has not ended after 0.3 s"],
    ["float a[2], *q = a; for (int i = 0; i < 100000; i++) q[i] = 1;", "it wrote to memory that is not its own"],
    ["*(Vec2 *)3000000 = v;", "it wrote to memory that is not its own"],
    ["__builtin_trap();", "the cart crashed"],
    ["__attribute__((nonnull)) size_t strlen(const char *); v.x = strlen(save_read(\"none\"));", "it used a null pointer"],
    [`${heap} free(p); free(p);`, "it called free on a block that it has already freed"],
    [`${heap} for (int i = 0; i < 216; i++) p[i] = 1;`, "it wrote beyond a block from malloc"],
  ];
  for (const [index, [mistake, cause]] of mistakes.entries()) {
    const source = rotationWith(`${"\n".repeat(index)}${mistake}\nreturn v;`);
    const line = source.split("\n").findIndex((text) => text.includes(mistake)) + 1;
    await writeCode(page, source);
    await page.getByText(new RegExp(`\\.c:${String(line)}: frame \\d+: ${cause}`)).first().waitFor();
  }

  // Each of these has a heap of 64 MB, and two at most are loaded at once.
  const before = await memorySize(page);
  for (const [body, verdict] of [[RIGHT, "good"], ["return v;", "bad"], [RIGHT, "good"]] as const) {
    await writeCode(page, rotationWith(`${heap} p[15] = 1; free(p); ${body}`));
    await page.locator(`#verdict.${verdict}`).waitFor();
  }
  assert.ok(await memorySize(page) < before + 32e6);
  await page.close();
});

void test("an export may use the line reader and malloc, and is the same by any path", async () => {
  mkdirSync(join(scratch, "private"));
  writeFileSync(join(scratch, "private/sky.h"), "static inline int sky(int *colors) { return colors[0]; }\n");
  writeFileSync(join(scratch, "private/reads.c"), `#include "cart.h"
#include "sky.h"
#include <stdlib.h>
static void tic(void) {
    LoadError error;
    TextReader reader = text_open("level", "11", &error);
    text_next_line(&reader);
    int *color = malloc(sizeof *color);
    *color = text_integer(&reader, "a colour", 0, 15);
    cls(sky(color));
    free(color);
    pix(time_ms() / 16, 9, 0);
}
CART_STATELESS(.tic = tic);`);
  warmwheels("export", join(scratch, "private/reads.c"), "-o", "absolute.html");
  warmwheels("export", "private/../private/reads.c", "-o", "relative.html");
  assert.ok(readFileSync(join(scratch, "absolute.html")).equals(readFileSync(join(scratch, "relative.html"))));

  const page = await site.open(pathToFileURL(join(scratch, "absolute.html")).href);
  await waitForMotion(page);
  const corner = await page.locator("canvas.screen").evaluate((canvas: HTMLCanvasElement) =>
    [...canvas.getContext("2d")?.getImageData(0, 0, 1, 1).data ?? []]);
  assert.deepEqual(corner, [0x6d, 0xaa, 0x2c, 255]);
  await page.close();
});

void test("an export that calls what a page lacks is refused by that name", () => {
  writeFileSync(join(scratch, "talks.c"), `#include "cart.h"
#include <stdio.h>
static void tic(void) { if (btn(UP)) remove(""); }
CART_STATELESS(.tic = tic);`);
  assert.throws(() => warmwheels("export", "talks.c", "-o", "talks.html"), /it uses 'remove', which a cart in a browser cannot/);
});
