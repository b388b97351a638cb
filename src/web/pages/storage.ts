// The browser's storage, in which each of our keys begins with "warmwheels/". It may be full or blocked.

const PREFIX = "warmwheels/";
const changes = new EventTarget();

function orElse<T>(action: () => T, ifBlocked: T): T {
  try {
    return action();
  } catch {
    return ifBlocked;
  }
}

export function readStored(key: string): string | null {
  return orElse(() => localStorage.getItem(PREFIX + key), null);
}

/** No text removes the key. Gives false if the storage is full or blocked. */
export function writeStored(key: string, text: string | null): boolean {
  return orElse(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    // The console is in the middle of a call, so the listeners run after it.
    queueMicrotask(() => changes.dispatchEvent(new Event("change")));
    return true;
  }, false);
}

/** The rest of each key that begins so, in order. */
export function listStored(start: string): string[] {
  const keys = orElse(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length)).sort();
}

/** Calls a function whenever the storage may have changed: here, in another tab, or while Back had this page put away. */
export function watchStorage(listener: () => void): void {
  changes.addEventListener("change", listener);
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener);
}
