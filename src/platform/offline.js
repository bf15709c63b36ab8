// Registers the service worker, and watches for updates and for the browser's offer to install.

const CHECK_EVERY_MS = 30 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;
let installed = false;
let cached = false;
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

/** Has the worker make sure that it holds every file: a browser may clear its cache and leave it running. */
async function checkCache() {
  (await navigator.serviceWorker.ready).active?.postMessage('check-cache');
}

export async function register() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener('controllerchange', () => {
      if (updateAccepted) location.reload();
      updatedElsewhere = controlled;
      controlled = true;
      announce();
    });
    workers.onmessage = ({ data }) => {
      cached = data === 'cached';
      announce();
    };
    registration = await workers.register('sw.js', { updateViaCache: 'none' });
  } catch {
    // Plain HTTP and some private windows have no service worker. The app still works while online.
    return;
  }
  const watch = () => registration?.installing?.addEventListener('statechange', announce);
  const check = () => {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    checkCache();
  };
  registration?.addEventListener('updatefound', watch);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  watch();
  checkCache();
  announce();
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

/** @returns {boolean} */
export function worksOffline() {
  return cached;
}

/** @returns {boolean} */
export function isInstalledApp() {
  return matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);
}

/** @returns {'done' | 'prompt' | 'apple' | 'manual'} */
export function installRoute() {
  if (installed || isInstalledApp()) return 'done';
  if (installOffer) return 'prompt';
  // An iPad says that it is a Mac.
  return /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
    ? 'apple'
    : 'manual';
}

export function promptInstall() {
  installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  announce();
}
