// Loads the app, and stands by with the crash page: after a panic the wasm can no longer draw one.

import init from './rowl-call.js';

function showCrash() {
  document.getElementById('loading')?.remove();
  document.getElementById('app')?.remove();
  document.getElementById('crash')?.removeAttribute('hidden');
  document.getElementById('reload')?.focus();
}

/** Carries what was typed into the HTML's New match form, its caret and its Start match into the app's own. */
function takeOver() {
  const loading = document.getElementById('loading');
  const early = loading?.querySelector('form');
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll('#app .teams input');
  early?.querySelectorAll('input').forEach((typed, place) => {
    const field = fields[place];
    if (!field) return;
    const { value, selectionStart, selectionEnd } = typed;
    // An empty box leaves whatever the app has kept from before a reload.
    if (value) {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    // While the first still has focus, so that a phone's keyboard stays up.
    if (typed === document.activeElement) field.focus({ preventScroll: true });
    if (value) field.setSelectionRange(selectionStart, selectionEnd);
  });
  loading?.remove();
  if (early?.dataset.sent !== undefined) fields[0]?.form?.requestSubmit();
}

/** @param {unknown} error */
function crashIfOurs(error) {
  // Other errors arrive here too. Only one that went through the wasm leaves it unusable.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ''))) {
    showCrash();
  }
}

/**
 * The browser has passed browser-check.js, so anything but a panic means that a file did not arrive whole.
 * @param {unknown} error
 */
function explainFailedStart(error) {
  if (error instanceof WebAssembly.RuntimeError) showCrash();
  else window.cannotStart('not-downloaded');
}

document.getElementById('reload')?.addEventListener('click', () => location.reload());
addEventListener('error', (event) => crashIfOurs(event.error));
addEventListener('unhandledrejection', (event) => event.reason instanceof WebAssembly.RuntimeError && showCrash());

if (window.canStart) {
  Promise.resolve(window.compiled)
    .then((module) => init({ module_or_path: module }))
    .then(takeOver, explainFailedStart);
}

try {
  // The first use of storage loads all of it, which can happen while the wasm compiles.
  localStorage.key(0);
} catch {
  // The app itself says when storage is denied.
}
