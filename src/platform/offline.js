// Registers the service worker, and watches for updates and for the browser's offer to install.

const CHECK_EVERY_MS = 30 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;
let installed = false;
/** Whether this copy works offline, or why not, and the file that is at fault. */
let readiness = { state: 'preparing', file: '' };
let updateAccepted = false;
let updatePutOff = false;
let updatedElsewhere = false;

const announce = () => dispatchEvent(new Event('rowl-call:offline'));

addEventListener('beforeinstallprompt', (offer) => {
  offer.preventDefault();
  installOffer = offer;
  announce();
});

addEventListener('appinstalled', () => {
  installed = true;
  announce();
});

/** @param {typeof readiness} latest */
function setReadiness(latest) {
  readiness = latest;
  announce();
}

/** Has the worker make sure that it holds every file: a browser may clear its cache and leave it running. */
async function checkCache() {
  (await navigator.serviceWorker.ready).active?.postMessage('check-cache');
}

/** Installs the worker. A browser forgets one whose first installing failed, so this is also how to try again. */
async function install() {
  try {
    registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
  } catch (error) {
    const unfetched = navigator.onLine ? 'missing-file' : 'no-signal';
    return setReadiness({ state: error instanceof TypeError ? unfetched : 'refused', file: 'sw.js' });
  }
  const watch = () => registration?.installing?.addEventListener('statechange', announce);
  registration?.addEventListener('updatefound', watch);
  watch();
  checkCache();
  announce();
}

export function check() {
  if (document.hidden) return;
  if (!registration?.active) return void install();
  registration.update().catch(() => {});
  checkCache();
}

/** Where storage is blocked, some browsers throw at the first mention of it. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function register() {
  const workers = serviceWorkers();
  if (!workers) return setReadiness({ state: isSecureContext ? 'refused' : 'plain-http', file: '' });
  let controlled = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    if (updateAccepted) location.reload();
    updatedElsewhere = controlled;
    controlled = true;
    announce();
  });
  // Another project's worker on this origin may send messages too.
  workers.onmessage = ({ data }) => typeof data?.state === 'string' && typeof data.file === 'string' && setReadiness(data);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  install();
}

/** @returns {boolean} */
export function updateWaits() {
  return !updatePutOff && (updatedElsewhere || Boolean(registration?.waiting && registration.active));
}

export function putOffUpdate() {
  updatePutOff = true;
  announce();
}

export function applyUpdate() {
  updateAccepted = true;
  if (registration?.waiting && navigator.serviceWorker.controller) {
    registration.waiting.postMessage('take-over');
  } else {
    location.reload();
  }
}

/** @returns {string} */
export function readinessState() {
  return readiness.state;
}

/** @returns {string} */
export function fileAtFault() {
  return readiness.file;
}

/** @returns {boolean} */
export function isInstalledApp() {
  return matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);
}

/** @returns {'done' | 'prompt' | 'manual'} */
export function installRoute() {
  if (installed || isInstalledApp()) return 'done';
  return installOffer ? 'prompt' : 'manual';
}

export function promptInstall() {
  installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  announce();
}
