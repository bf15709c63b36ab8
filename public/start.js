// Loads the app, and stands by with the crash page: after a panic the wasm can no longer draw one.

import init from './rowl-call.js';

function showCrash() {
  document.getElementById('loading')?.remove();
  document.getElementById('app')?.remove();
  document.getElementById('crash')?.removeAttribute('hidden');
  document.getElementById('reload')?.focus();
}

/** @param {unknown} error */
function crashIfOurs(error) {
  // Other errors arrive here too. Only one that went through the wasm leaves it unusable.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ''))) {
    showCrash();
  }
}

document.getElementById('reload')?.addEventListener('click', () => location.reload());
addEventListener('error', (event) => crashIfOurs(event.error));
addEventListener('unhandledrejection', (event) => event.reason instanceof WebAssembly.RuntimeError && showCrash());

init().catch(showCrash);

try {
  // The first use of storage loads all of it, which can happen while the wasm compiles.
  localStorage.key(0);
} catch {
  // The app itself says when storage is denied.
}
