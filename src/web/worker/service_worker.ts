// Keeps whole versions of the site, and serves pages from the oldest. A newer version is fetched
// behind it, each file checked against its hash, and takes over by deleting the older ones.
//
// That does not wait for the newer worker to become active. After skipWaiting, a browser may still
// keep a busy worker for minutes, and the page would then reload in the middle of someone's game.

declare const self: ServiceWorkerGlobalScope;

// src/web/site/offline.ts fills these in. Each file's path has its hash, as `integrity` wants it.
declare const VERSION: string, FILES: Record<string, string>;

// Another copy of the site may lie in another folder of the same host.
const FAMILY = `warmwheels ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** Stores all of the files or none. */
async function fetchAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
}

/** Caches are listed and searched in the order in which they were made. Gives whether any was deleted. */
async function deleteOlder(): Promise<boolean> {
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const older = family.filter((_, index) => index < family.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address)) ?? fetch(request);
}

/** A broadcast also makes the browser forget the old pages that it keeps for the Back button. */
async function takeOverIfAlone(): Promise<void> {
  const { scope } = self.registration;
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (pages.length <= 1 && (await deleteOlder())) new BroadcastChannel(scope).postMessage("updated");
}

self.addEventListener("install", (event) => { event.waitUntil(fetchAll()); });
self.addEventListener("activate", (event) => { event.waitUntil(deleteOlder().then(() => self.clients.claim())); });
self.addEventListener("message", (event) => { event.waitUntil(takeOverIfAlone()); });
self.addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith(".piece")) event.respondWith(answer(event.request));
});

export {};
