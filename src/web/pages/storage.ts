// Texts that are kept in the browser under a prefix. Storage may be full or blocked; then play goes
// on with what is in memory, and the player is told.

export class BrowserStore {
  private readonly texts = new Map<string, string>();
  /** Names whose latest text has not reached the storage, in the order of their writing. */
  private readonly waiting = new Set<string>();
  /** What the storage held for each name when this page last looked. */
  private readonly stored = new Map<string, string | undefined>();
  private readonly protectedNames = new Set<string>();

  constructor(
    private readonly prefix: string,
    private readonly onMessage: (message: string, isLasting: boolean) => void,
    /** Whether to keep what another tab wrote meanwhile, under another name. */
    private readonly keepsBoth = false,
  ) {
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(prefix))) {
        const text = localStorage.getItem(key) ?? "";
        this.texts.set(key.slice(prefix.length), text);
        this.stored.set(key.slice(prefix.length), text);
      }
    } catch {
      // Blocked storage is reported at the first write, when it begins to matter.
    }
  }

  get(name: string): string | undefined {
    return this.texts.get(name);
  }

  entries(): [string, string][] {
    return [...this.texts];
  }

  /** The stored text of that name is never replaced. */
  protect(name: string): void {
    this.protectedNames.add(name);
  }

  /** No text deletes it. Nothing passes a write that has failed, so a draft outlives a lost track. */
  set(name: string, text: string | null): void {
    if (text === null) this.texts.delete(name);
    else this.texts.set(name, text);
    if (this.protectedNames.has(name)) return;
    const wasFailing = this.waiting.size > 0;
    this.waiting.add(name);
    try {
      for (const next of this.waiting) {
        this.write(next);
        this.waiting.delete(next);
      }
      if (wasFailing) this.onMessage("", true);
    } catch {
      this.onMessage("Not saved: this browser's storage is full or blocked. Your work lasts until you close the page.", true);
    }
  }

  private write(name: string): void {
    const text = this.texts.get(name);
    const found = localStorage.getItem(this.prefix + name);
    if (this.keepsBoth && found !== null && found !== this.stored.get(name) && found !== text) {
      const copyName = (copy: number): string => name.replace(/(\.\w+)?$/, ` (${String(copy)})$1`);
      let copy = 2;
      while (localStorage.getItem(this.prefix + copyName(copy)) !== null) copy++;
      localStorage.setItem(this.prefix + copyName(copy), found);
      this.onMessage(`Another tab had changed '${name}'. Both are kept: that one is now '${copyName(copy)}'.`, false);
    }
    if (text === undefined) localStorage.removeItem(this.prefix + name);
    else localStorage.setItem(this.prefix + name, text);
    this.stored.set(name, text);
  }
}
