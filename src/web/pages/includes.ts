// What a cart's files include, as far as their text shows it. The compiler decides by that which files
// to compile again, and for which it may use cart.h precompiled.

/** A cart's files by their paths. */
export type Sources = ReadonlyMap<string, string>;

const INCLUDE = /(#[ \t]*include[ \t]*")([^"\n]*)/g;
const INCLUDE_BY_MACRO = /#[ \t]*include[ \t]*[^\s"<]/;
// Matches again and again from the start of a file, for as long as it has only comments, includes and a guard.
const OPENING_PART = /\s+|#include "([^"\n]*)"|#include <.*>|#pragma once|#ifndef (\w+)\s+#define \2(?=\s*\n)|\/\/.*|\/\*[^]*?\*\//gy;

function resolve(path: string, target: string): string {
  const names = target.startsWith("/") ? [] : path.split("/").slice(0, -1);
  for (const name of target.split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return names.join("/");
}

/** The compiler's file system knows no "..", so an include with that gets its whole path. */
export function withoutDots(path: string, source: string): string {
  return source.replace(INCLUDE, (whole, start: string, target: string) => (target.startsWith("../") ? `${start}/${resolve(path, target)}` : whole));
}

/** The file, and all that it may include, directly or not. It may list too many, but never too few. */
export function dependenciesOf(sources: Sources, path: string): string[] {
  const found = new Set([path]);
  for (const next of found) {
    const text = sources.get(next) ?? "";
    if (INCLUDE_BY_MACRO.test(text)) return [...sources.keys()];
    for (const [, , target = ""] of text.matchAll(INCLUDE)) found.add(resolve(next, target));
  }
  return [...found];
}

/** Whether the file includes cart.h before any code, itself or through the first lines of its headers. */
export function beginsWithCartH(sources: Sources, path: string): boolean {
  const found = new Set([path]);
  for (const next of found) {
    for (const [, target] of (sources.get(next) ?? "").matchAll(OPENING_PART)) {
      if (target === "cart.h") return true;
      if (target) found.add(resolve(next, target));
    }
  }
  return false;
}
