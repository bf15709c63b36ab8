// Keeps one whole build for use offline. The build fills in VERSION and FILES.

const VERSION = '';
/** @type {[path: string, hash: string][]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Caches are shared by the whole origin, which may host other projects, and other copies of the app.
const PREFIX = `rowl-call ${scope} `;
const CACHE = PREFIX + VERSION;

/** Why the build could not be kept. `src/platform/offline.rs` puts each cause into words. */
class Trouble extends Error {
  /**
   * @param {'no-signal' | 'missing-file' | 'changed-file' | 'no-room'} state
   * @param {string} [file]
   */
  constructor(state, file = '') {
    super(`${state} ${file}`);
    this.report = { state, file };
  }
}

/**
 * One file of this build, byte for byte. Some hosts edit the pages that they serve, so a page comes from its plain-text twin.
 * @param {[path: string, hash: string]} file
 */
async function fetchExactly([path, hash]) {
  const isPage = path.endsWith('.html');
  const source = isPage ? `${path}.txt` : path;
  const noSignal = () => Promise.reject(new Trouble('no-signal'));
  const response = await fetch(source, { cache: 'no-cache' }).catch(noSignal);
  if (!response.ok) throw new Trouble('missing-file', source);
  const bytes = await response.arrayBuffer().catch(noSignal);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new Trouble('changed-file', source);
  const type = isPage ? 'text/html; charset=utf-8' : response.headers.get('Content-Type');
  // A new response forgets any redirect, which a navigation would refuse.
  return new Response(bytes, { headers: { 'Content-Type': type ?? '' } });
}

/** Stores nothing until every file has arrived with the right bytes, so a broken update changes nothing. */
async function download() {
  const responses = await Promise.all(FILES.map(fetchExactly));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(FILES.map(([path], index) => cache.put(path, responses[index])));
  } catch {
    throw new Trouble('no-room');
  }
}

/** A failed update is not reported, since the build that is in use still works offline. */
async function install() {
  try {
    await download();
  } catch (trouble) {
    const pages = worker.registration.active ? [] : await worker.clients.matchAll({ includeUncontrolled: true });
    const ours = pages.filter((page) => page.url.startsWith(scope));
    if (trouble instanceof Trouble) ours.forEach((page) => page.postMessage(trouble.report));
    throw trouble;
  }
}

/** Refills the cache if anything has gone from it, and says how it stands. */
async function checkCache() {
  try {
    const cache = await caches.open(CACHE);
    if ((await cache.keys()).length < FILES.length) await download();
    return { state: 'ready', file: '' };
  } catch (trouble) {
    return (trouble instanceof Trouble ? trouble : new Trouble('no-room')).report;
  }
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The file of this build at an address. Any other address may be another project's, and is left to the browser.
 * @param {string} address
 */
function ownFile(address) {
  const path = address.split(/[?#]/)[0];
  const file = path === scope ? `${scope}index.html` : path;
  return FILES.some(([own]) => scope + own === file) ? file : undefined;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const file = event.request.method === 'GET' && ownFile(event.request.url);
  if (file) event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
worker.addEventListener('message', (event) => {
  // Sent only when the umpire accepts the update.
  if (event.data === 'take-over') worker.skipWaiting();
  if (event.data === 'check-cache') event.waitUntil(checkCache().then((report) => event.source?.postMessage(report)));
});
