// Keeps one whole build for use offline. The build fills in VERSION and FILES.

const VERSION = '';
/** @type {[path: string, integrity: string][]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Caches are shared by the whole origin, which may host other copies of the app.
const PREFIX = `rowl-call ${scope} `;
const CACHE = PREFIX + VERSION;

/** Stores nothing until every file has arrived with the right bytes, so a broken update changes nothing. */
async function download() {
  const responses = await Promise.all(
    FILES.map(async ([path, integrity]) => {
      const response = await fetch(path, { cache: 'no-cache', integrity });
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      // A copy forgets any redirect, which a navigation would refuse.
      return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(([path], index) => cache.put(path, responses[index])));
}

/** Refills the cache if anything has gone from it, and says whether it is whole. */
async function checkCache() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length >= FILES.length) return true;
  return download().then(() => true, () => false);
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const kept = await caches.match(path === scope ? `${scope}index.html` : path, { cacheName: CACHE });
  return kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(download()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
worker.addEventListener('message', (event) => {
  // Sent only when the umpire accepts the update.
  if (event.data === 'take-over') worker.skipWaiting();
  if (event.data === 'check-cache') {
    event.waitUntil(checkCache().then((whole) => event.source?.postMessage(whole ? 'cached' : 'not-cached')));
  }
});
