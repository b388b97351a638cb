// Every page runs this. It has the site kept for use without a connection; see service_worker.ts.

// The page's own files go first.
const WAIT_MILLISECONDS = 1500;

async function keepSite(workers: ServiceWorkerContainer): Promise<void> {
  new BroadcastChannel(new URL(".", import.meta.url).href).onmessage = () => { location.reload(); };
  // A newer site may take over only now, as this page opens and has nothing to lose.
  (await workers.getRegistration())?.waiting?.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  await workers.register("service_worker.js");
}

// Without HTTPS, or with storage blocked, the site simply needs its connection.
if ("serviceWorker" in navigator) keepSite(navigator.serviceWorker).catch(() => undefined);
