// Runs in the page: plays a match by seeded chance, and looks at both pads whenever a new sort of question is asked.

/** @param {typeof import('./pad.js').PAD} pad */
export async function walkAndLook(pad) {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const text = (selector) => document.querySelector(selector)?.textContent ?? '';
  const drawn = () => scheduler.postTask(() => {});
  const useBigPad = (big) => {
    localStorage.setItem('rowl-call:big-pad', Number(big));
    dispatchEvent(new StorageEvent('storage', { key: 'rowl-call:big-pad' }));
    return drawn();
  };
  /** The letters of an element that are not cut off. */
  const legible = (element) =>
    [...element.textContent].filter((_, at) => {
      const range = new Range();
      range.setStart(element.firstChild, at);
      range.setEnd(element.firstChild, at + 1);
      return range.getBoundingClientRect().right <= element.getBoundingClientRect().right + 1;
    }).join('');

  const faults = new Set();
  const look = (where) => {
    const fault = (what) => faults.add(`${where}: ${what}`);
    if (document.documentElement.scrollHeight > innerHeight) fault('the page scrolls');
    if (all(pad.mustShow).length === 0) fault('there is nothing to look at');
    for (const control of all(pad.mustShow)) {
      const { x, y, width, height, bottom } = control.getBoundingClientRect();
      const isCovered = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const spills = control.scrollWidth > control.clientWidth + 1 || (control.matches(pad.key) && control.scrollHeight > height + 2);
      if (bottom > innerHeight || isCovered || spills) fault(`${control.textContent} is not in sight`);
    }
    const [home, away] = all(pad.name).map(legible);
    if (home === away || home.length < 9) fault(`the teams are ${home} and ${away}`);
  };

  let seed = 7;
  const chance = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const seen = new Set();
  for (let taps = 0; taps < 3000; taps += 1) {
    const sort = [text(pad.stage).split(/[·:]/)[0], text(pad.asked), text(pad.cue), all(pad.sums).length].join(' | ').replace(/\d+(?=.*\|)|\b[A-Z][a-z]+er\b/g, '_');
    if (!seen.has(sort)) {
      seen.add(sort);
      look(sort);
      await useBigPad(true);
      look(`${sort} (big)`);
      await useBigPad(false);
    }
    // A leg's last delivery is always disputed, if it can be.
    const [dispute] = all(`${pad.disputes}:not([aria-disabled])`);
    const choices = dispute && (all(pad.sums).length > 0 || chance() < 0.02) ? [dispute] : all(`${pad.answers}:not([aria-disabled])`);
    if (choices.length === 0) break;
    choices[Math.floor(chance() * choices.length)].click();
    await drawn();
  }
  return { faults: [...faults], questions: [...seen], isOver: text(pad.stage) === 'Result' };
}
