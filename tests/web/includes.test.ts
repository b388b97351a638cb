// Which of a C cart's files the page compiles again, and which get cart.h precompiled.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { beginsWithCartH, dependenciesOf } from "../../src/web/pages/includes";
import { scratch } from "./browser";
import { site } from "./hands";
import { drop, running, typeCode, untilWatch } from "./making";

const FILES = {
  "nested.c": '#include "parts/all.h"\nstatic void tic(void) { watch("speed", speed()); }\nCART_STATELESS(.tic = tic);\n',
  "parts/all.h": '/* All parts. */\n#ifndef ALL_H\n#define ALL_H\n#include "cart.h"\nint speed(void);\n#endif\n',
  // Without cart.h, a file is free to use its names.
  "parts/speed.c": '#include "outer.h"\nenum { LEFT = SPEED };\nint speed(void) { return LEFT; }\n',
  "parts/outer.h": '#pragma once\n  #  include "../tuning.h"\n',
  "tuning.h": "#define SPEED 3\n",
};

void test("a file depends on what it includes, and on everything if a macro names an include", () => {
  const sources = new Map(Object.entries({ ...FILES, "macro.c": "#include NAME\n", "round.h": '#include "./round.h"\n' }));
  assert.deepEqual(dependenciesOf(sources, "parts/speed.c"), ["parts/speed.c", "parts/outer.h", "tuning.h"]);
  assert.deepEqual(dependenciesOf(sources, "round.h"), ["round.h"]);
  assert.deepEqual(dependenciesOf(sources, "macro.c"), [...sources.keys()]);
});

void test("cart.h is precompiled only where nothing but comments, guards and includes come before it", () => {
  const begins = (text: string): boolean => beginsWithCartH(new Map(Object.entries({ ...FILES, "a.c": text })), "a.c");
  for (const text of ['#include "parts/all.h"', '// A.\r\n#include <math.h>\r\n#include "cart.h"']) assert.ok(begins(text), text);
  for (const text of ['#include "tuning.h"', '// #include "cart.h"', '/*\n#include "cart.h"\n*/', '#define NDEBUG\n#include "cart.h"', '#if 0\n#include "cart.h"\n#endif'])
    assert.ok(!begins(text), text);
});

void test("a change of a header reaches a file that includes it through another", async () => {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(scratch, "nested", path)), { recursive: true });
    writeFileSync(join(scratch, "nested", path), text);
  }
  const page = await site.open("make/", { stepped: true });
  await drop(page, join(scratch, "nested"));
  await untilWatch(await running(page), "speed", (speed) => speed === 3);
  await page.getByLabel("File", { exact: true }).selectOption("tuning.h");
  await typeCode(page, "#define SPEED 5\n");
  await untilWatch(page, "speed", (speed) => speed === 5);
});
