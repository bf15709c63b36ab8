// Registers the service worker, and watches for updates and for the browser's offer to install.

const CHECK_EVERY_MS = 30 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;
let installed = matchMedia('(display-mode: standalone)').matches;
let updateAccepted = false;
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
    registration = await workers.register('sw.js', { updateViaCache: 'none' });
  } catch {
    // Plain HTTP and some private windows have no service worker. The app still works while online.
    return;
  }
  const watch = () => registration?.installing?.addEventListener('statechange', announce);
  const check = () => document.hidden || registration?.update().catch(() => {});
  registration?.addEventListener('updatefound', watch);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  watch();
  announce();
}

/** @returns {boolean} */
export function updateWaits() {
  return updatedElsewhere || Boolean(registration?.waiting && registration.active);
}

export function applyUpdate() {
  updateAccepted = true;
  if (registration?.waiting && navigator.serviceWorker.controller) {
    registration.waiting.postMessage('take-over');
  } else {
    location.reload();
  }
}

/** @returns {'done' | 'prompt' | 'apple' | 'manual'} */
export function installRoute() {
  if (installed) return 'done';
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
