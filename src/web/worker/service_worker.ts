// Keeps one whole version of the site, and serves pages only from that. A newer version is fetched
// behind it, each file checked against its hash, and takes over once no page of the old one is left.

declare const self: ServiceWorkerGlobalScope;

// src/web/site/offline.ts fills these in. Each file's path has its hash, as `integrity` wants it.
declare const VERSION: string, FILES: Record<string, string>;

// Another copy of the site may lie in another folder of the same host.
const FAMILY = `warmwheels ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function fetchAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => { event.waitUntil(fetchAll()); });
self.addEventListener("activate", (event) => { event.waitUntil(dropOlder()); });
self.addEventListener("message", (event) => { event.waitUntil(takeOverIfAlone()); });
self.addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith(".piece")) event.respondWith(answer(event.request));
});

export {};
