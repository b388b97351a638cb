// The visitor's carts. They are kept in memory, and each change goes on to IndexedDB at once. What
// cannot be stored waits, and is tried again. Other tabs are told of each change, and if two have
// changed one file, both versions are kept.
import type { Bytes, Cart } from "../links";

export interface Entry {
  id: string;
  title: string;
  name: string;
  main: string;
  /** A data: address, or "". */
  picture: string;
  /** Milliseconds since 1970. The second is 0 unless it is deleted. */
  editedAt: number;
  deletedAt: number;
}

/** A cart's entry is stored as JSON among its files, at a path that no file can have. */
const ENTRY = "";
const RETRY_MILLISECONDS = 3000;
export const DAYS_IN_BIN = 30;

/** One key of the database: [cart's id, path]. */
class Slot {
  /** Counts the changes. */
  version = 1;
  /** What the database is taken to hold, once the writes that are under way have ended. */
  stored: Bytes | undefined;
  writes = 0;

  constructor(readonly key: [string, string], public bytes?: Bytes) {
    this.stored = bytes;
  }

  get isBusy(): boolean {
    return this.writes > 0 || this.bytes !== this.stored;
  }
}

function areSame(one?: Bytes, other?: Bytes): boolean {
  return one?.length === other?.length && (one?.every((byte, i) => byte === other?.[i]) ?? true);
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => { resolve(request.result); };
    request.onerror = () => { reject(request.error ?? new Error("The storage failed.")); };
  });
}

export class Library extends EventTarget {
  /** Whether something could not be stored. A "change" event follows each change of this too. */
  isFailing = false;
  private database: IDBDatabase | undefined;
  private readonly carts = new Map<string, Map<string, Slot>>();
  private readonly tabs = new BroadcastChannel("warmwheels carts");

  static async open(): Promise<Library> {
    const library = new Library();
    await library.connect();
    library.tabs.onmessage = ({ data }: MessageEvent<[string, string]>) => void library.load(data);
    addEventListener("pageshow", ({ persisted }) => { if (persisted) void library.load(); });
    addEventListener("beforeunload", (event) => { if (library.isFailing && library.unstored().length) event.preventDefault(); });
    setInterval(() => { if (library.isFailing) void library.retry(); }, RETRY_MILLISECONDS);
    for (const { id, deletedAt } of library.entries()) {
      if (deletedAt && Date.now() - deletedAt > DAYS_IN_BIN * 86_400_000) library.erase(id);
    }
    return library;
  }

  // ---- Carts

  /** The one that was edited last comes first. */
  entries(): Entry[] {
    return [...this.carts.keys()].flatMap((id) => this.entry(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  entry(id: string): Entry | undefined {
    const bytes = this.read(id, ENTRY);
    return bytes && (JSON.parse(new TextDecoder().decode(bytes)) as Entry);
  }

  update(id: string, changes: Partial<Entry>): void {
    this.write(id, ENTRY, new TextEncoder().encode(JSON.stringify({ ...this.entry(id), ...changes })));
  }

  /** Gives its id. The cart is stored whole or not at all. */
  add({ name, main, files }: Cart, title: string, picture = ""): string {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
    const entry: Entry = { id, title, name, main, picture, editedAt: Date.now(), deletedAt: 0 };
    this.store([...files, [ENTRY, new TextEncoder().encode(JSON.stringify(entry))] as const].map(([path, bytes]) => this.change(id, path, bytes)));
    // Without HTTPS, and in some builds of WebKit, there is no such call.
    Promise.resolve().then(() => navigator.storage.persist()).catch(() => undefined);
    return id;
  }

  erase(id: string): void {
    this.store([...this.paths(id), ENTRY].map((path) => this.change(id, path)));
  }

  cart({ id, name, main }: Entry): Cart {
    return { name, main, files: new Map(this.paths(id).map((path) => [path, this.read(id, path) ?? new Uint8Array()])) };
  }

  // ---- Files

  paths(id: string): string[] {
    return [...(this.carts.get(id) ?? [])].flatMap(([path, { bytes }]) => (bytes && path !== ENTRY ? [path] : [])).sort();
  }

  read(id: string, path: string): Bytes | undefined {
    return this.carts.get(id)?.get(path)?.bytes;
  }

  /** It changes when the file does, and is 0 if there is none. */
  stamp(id: string, path: string): number {
    const slot = this.carts.get(id)?.get(path);
    return slot?.bytes ? slot.version : 0;
  }

  /** No bytes removes the file. */
  write(id: string, path: string, bytes?: Bytes): void {
    this.store([this.change(id, path, bytes)]);
  }

  /** Keeps a version of a file that is about to be lost beside it. */
  backUp(id: string, path: string, bytes: Bytes): void {
    let backup = `${path}.bak`;
    for (let copy = 2; this.read(id, backup); copy++) backup = `${path}-${String(copy)}.bak`;
    this.write(id, backup, bytes);
  }

  private slot(key: [string, string]): Slot {
    const files = this.carts.get(key[0]) ?? new Map<string, Slot>();
    const slot = files.get(key[1]) ?? new Slot(key);
    this.carts.set(key[0], files.set(key[1], slot));
    return slot;
  }

  private change(id: string, path: string, bytes?: Bytes): Slot {
    const slot = this.slot([id, path]);
    slot.bytes = bytes;
    slot.version++;
    return slot;
  }

  // ---- The database

  /** The console may be in the middle of a call, so the listeners run after it. */
  private announce(): void {
    queueMicrotask(() => this.dispatchEvent(new Event("change")));
  }

  private unstored(): Slot[] {
    return [...this.carts.values()].flatMap((files) => [...files.values()]).filter(({ bytes, stored }) => bytes !== stored);
  }

  private async connect(): Promise<void> {
    try {
      const request = indexedDB.open("warmwheels", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      const database = (this.database = await resultOf(request));
      database.onclose = database.onversionchange = () => { this.disconnect(); };
      await this.load();
    } catch {
      this.disconnect();
    }
  }

  private disconnect(): void {
    this.database?.close();
    this.database = undefined;
    this.isFailing = true;
    this.announce();
  }

  private async retry(): Promise<void> {
    if (!this.database) await this.connect();
    this.store(this.unstored());
  }

  /** Reads one key, or all. What this tab is still storing stays as it is. */
  private async load(only?: [string, string]): Promise<void> {
    const files = this.database?.transaction("files").objectStore("files");
    if (!files) return;
    const versions = new Map((only ? [this.slot(only)] : [...this.carts.values()].flatMap((slots) => [...slots.values()])).map((slot) => [slot, slot.version]));
    const [keys, values] = await Promise.all([resultOf(files.getAllKeys(only)), resultOf(files.getAll(only) as IDBRequest<Bytes[]>)]);
    const found = new Map(keys.map((key, i) => [this.slot(key as [string, string]), values[i]]));
    for (const slot of new Set([...versions.keys(), ...found.keys()])) {
      if (slot.isBusy || slot.version !== (versions.get(slot) ?? slot.version) || areSame(slot.bytes, found.get(slot))) continue;
      slot.bytes = slot.stored = found.get(slot);
      slot.version++;
    }
    this.announce();
  }

  /** The transaction is committed before this returns, so it does not need the page to live on. */
  private store(slots: Slot[]): void {
    this.announce();
    const writes = slots.map((slot) => ({ slot, bytes: slot.bytes, expected: slot.stored }));
    try {
      if (!this.database) return;
      const transaction = this.database.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      const replaced = writes.map(({ slot, bytes }) => {
        const before = files.get(slot.key) as IDBRequest<Bytes | undefined>;
        if (bytes) files.put(bytes, slot.key);
        else files.delete(slot.key);
        return before;
      });
      transaction.commit();
      for (const { slot, bytes } of writes) Object.assign(slot, { stored: bytes, writes: slot.writes + 1 });
      transaction.oncomplete = () => {
        writes.forEach(({ slot, bytes, expected }, i) => {
          const before = replaced[i]?.result;
          slot.writes--;
          this.tabs.postMessage(slot.key);
          if (before && slot.key[1] !== ENTRY && !areSame(before, expected) && !areSame(before, bytes)) this.backUp(...slot.key, before);
        });
        this.isFailing &&= this.unstored().length > 0;
        this.announce();
      };
      transaction.onabort = () => {
        for (const { slot, bytes, expected } of writes) Object.assign(slot, { stored: slot.stored === bytes ? expected : slot.stored, writes: slot.writes - 1 });
        this.isFailing = true;
        this.announce();
      };
    } catch {
      this.disconnect();
    }
  }
}
