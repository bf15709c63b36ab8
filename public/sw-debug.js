// A debug build's service worker. It only removes one that a release left at this address, which would hide every edit.

const debugWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function stepAside() {
  await debugWorker.registration.unregister();
  const pages = await debugWorker.clients.matchAll({ type: 'window' });
  pages.forEach((page) => page.navigate(page.url));
}

debugWorker.addEventListener('install', () => debugWorker.skipWaiting());
debugWorker.addEventListener('activate', (event) => event.waitUntil(stepAside()));
