// Reads QR codes off the main thread, with the wasm that is built from scanner/.

import init, { read } from './scanner.js';

const ready = init().catch(reportError);

addEventListener('message', async ({ data: { data: pixels, width, height }, ports: [answer] }) => {
  if (!(await ready)) return;
  try {
    answer.postMessage({ text: read(pixels, width, height) });
  } catch {
    // After a panic on some odd frame, the wasm is not to be trusted.
    answer.postMessage({ isSpent: true });
  }
});
