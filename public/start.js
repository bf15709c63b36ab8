// Loads the app, and stands by with the crash page: after a panic the wasm can no longer draw one.

import init from './rowl-call.js';

function showCrash() {
  document.getElementById('app')?.remove();
  document.getElementById('crash')?.removeAttribute('hidden');
  document.getElementById('reload')?.focus();
}

/** @param {unknown} error */
function crashIfOurs(error) {
  // An extension's errors arrive here too. Ours have wasm on the stack.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ''))) {
    showCrash();
  }
}

document.getElementById('reload')?.addEventListener('click', () => location.reload());
addEventListener('error', (event) => crashIfOurs(event.error));
addEventListener('unhandledrejection', (event) => crashIfOurs(event.reason));

init().catch(showCrash);

try {
  // The first use of storage loads all of it, which can happen while the wasm compiles.
  localStorage.key(0);
} catch {
  // The app itself says when storage is denied.
}
