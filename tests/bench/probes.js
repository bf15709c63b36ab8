// Functions that the benchmark runs inside the page.

/** Installed before the page's own scripts: notes when the first control can be tapped, and defines the rest. */
export function installProbes() {
  const afterFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      }),
    );

  window.ready = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('the page showed no control')), 30_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector('main:not([hidden]) :is(a, button)')) return;
      observer.disconnect();
      afterFrame().then(() => resolve(performance.now()));
    });
    observer.observe(document, { childList: true, subtree: true });
  });

  /** Milliseconds from the click to the end of the frame that shows it. Clicking as a frame begins leaves out the wait for one. */
  window.timeClick = async (control) => {
    await afterFrame();
    await new Promise((resolve) => requestAnimationFrame(resolve));
    const start = performance.now();
    control.click();
    await new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
    return performance.now() - start;
  };

  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

  /** A key that is on, picked by seeded chance. Dismissals are rare, so that legs run their length. */
  window.nextKey = () => {
    const keys = [...document.querySelectorAll('.pad .key:not(.off, .chosen)')];
    const likely = keys.filter((key) => !key.matches('.out, .options > *'));
    const from = likely.length && below(6) ? likely : keys;
    return from.length ? from[below(from.length)] : document.querySelector('body > main:not([hidden]) button');
  };
}
