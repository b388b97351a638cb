// The browser's storage, in which each of our keys begins with "warmwheels/". It may be full or blocked.

const PREFIX = "warmwheels/";
const writeListeners: ((key: string) => void)[] = [];

/** All that a console can read and write, by the keys of src/web/wasm/files.c. */
export interface Files {
  read: (key: string) => Uint8Array | undefined;
  /** No bytes removes the key. Gives false if there is no room. */
  write: (key: string, bytes?: Uint8Array) => boolean;
  /** A number that changes when the key's bytes do; 0 if there is no such key. */
  stamp: (key: string) => number;
  /** The rest of each key that begins so. */
  list: (start: string) => string[];
}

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
    queueMicrotask(() => { for (const listener of writeListeners) listener(key); });
    return true;
  }, false);
}

/** The rest of each key that begins so, in order. */
export function listStored(start: string): string[] {
  const keys = orElse(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length)).sort();
}

/** Calls a function with each key that is written or removed, here or in another tab. It gets "" when all are. */
export function watchWrites(listener: (key: string) => void): void {
  writeListeners.push(listener);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key?.slice(PREFIX.length) ?? "");
  });
}

/** Calls a function whenever the storage may have changed: here, in another tab, or while Back had this page put away. */
export function watchStorage(listener: () => void): void {
  watchWrites(listener);
  addEventListener("pageshow", listener);
}

/** The keys that begin with a prefix, which may hold at most `limit` characters in all. */
export function storedFiles(prefix = "", limit = Infinity): Files {
  const sizeOfOthers = (key: string): number =>
    listStored(prefix).reduce((sum, other) => (other === key ? sum : sum + prefix.length + other.length + (readStored(prefix + other)?.length ?? 0)), 0);
  return {
    read: (key) => {
      const text = readStored(prefix + key);
      return text === null ? undefined : new TextEncoder().encode(text);
    },
    write: (key, bytes) => {
      if (bytes && limit < Infinity && sizeOfOthers(key) + key.length + bytes.length > limit) return false;
      return writeStored(prefix + key, bytes ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : null);
    },
    stamp: (key) => {
      const text = readStored(prefix + key);
      if (text === null) return 0;
      let hash = text.length;
      for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
      return hash || 1;
    },
    list: (start) => listStored(prefix + start),
  };
}
