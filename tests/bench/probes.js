// Functions that the benchmark runs inside the page.

/** Installed before the page's own scripts. */
export function installProbes() {
  /** The time at which the next frame's work is done. */
  const afterFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(0);
      }),
    );

  const whenShown = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(afterFrame());
      });
      observer.observe(document, { childList: true, subtree: true });
    });

  window.firstControl = whenShown('main:not([hidden]) :is(a, button)');
  window.ready = whenShown(':not(#loading) > main:not([hidden]) :is(a, button)');
  window.listShown = whenShown('main a:is([href*="match="], [href*="side="])');

  /** With `text`, it is typed into the control instead. */
  window.timeClick = async (control, text) => {
    await afterFrame();
    const start = performance.now();
    if (text) Object.assign(control, { value: text }).dispatchEvent(new Event('input', { bubbles: true }));
    else control.click();
    return (await afterFrame()) - start;
  };

  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

  /** A key that is on, picked by seeded chance. Dismissals are rare, so that legs run their length. */
  window.nextKey = () => {
    const keys = [...document.querySelectorAll('.console :is([data-entry], [data-opens]):not([aria-disabled], [aria-label=Tools] *)')];
    const likely = keys.filter((key) => !key.matches('[data-tone=out], [data-shape=options] > *'));
    const from = likely.length && below(6) ? likely : keys;
    return from[below(from.length)];
  };

  /** Fifty taps and then fifty undos, until there have been `count` in all. */
  window.tapAndUndo = async (count) => {
    for (let tap = 0; tap < count; tap += 1) {
      // Leaving a break enters nothing, so it is not one of the fifty.
      if (tap % 100 < 50 && document.querySelector('[aria-label="The break"]')) await scheduler.postTask(() => document.querySelector('[aria-label=Pad] > [data-opens]').click());
      (tap % 100 < 50 ? window.nextKey() : document.querySelector('[data-testid=undo]')).click();
      await scheduler.postTask(() => {});
    }
  };
}
