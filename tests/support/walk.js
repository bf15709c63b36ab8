// Runs in the page: plays a match by seeded chance, and looks at both pads whenever a new sort of question is asked.

/** What is in sight, past deliveries' boxes aside: the controls, the words, and the smallest of each in px. */
export function countInSight() {
  const isInSight = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest('.unseen, .deliveries');
  const controls = [...document.querySelectorAll('#app :is(a, button)')].filter(isInSight);
  const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
  const words = [];
  const sizes = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isInSight(parentElement)) continue;
    words.push(...data.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)));
    sizes.push(parseFloat(getComputedStyle(parentElement).fontSize));
  }
  const targets = controls.map((control) => control.getBoundingClientRect()).flatMap(({ width, height }) => [width, height]);
  return { controls: controls.length, words: words.length, text: words.join(' '), type: Math.min(...sizes), target: Math.min(...targets) };
}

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

  const isAtBreak = () => all(pad.break).length > 0;
  const isOver = () => all(pad.stage).length > 0 && !document.querySelector('[aria-label=Pad]');
  const faults = new Set();
  const look = (where) => {
    const fault = (what) => [...faults].some((known) => known.endsWith(what)) || faults.add(`${where}: ${what}`);
    if (document.documentElement.scrollHeight > innerHeight) fault('the page scrolls');
    if (all(pad.mustShow).length === 0) fault('there is nothing to look at');
    for (const control of all(pad.mustShow)) {
      const { x, y, width, height, bottom } = control.getBoundingClientRect();
      const isCovered = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const spills = control.scrollWidth > control.clientWidth + 1 || (control.matches(pad.key) && control.scrollHeight > height + 2);
      if (bottom > innerHeight || isCovered || spills) fault(`${control.textContent} is not in sight`);
    }
    const [home, away] = all(pad.name).map(legible);
    if (home && (home === away || home.length < Math.min(9, text(pad.name).length))) fault(`the teams are ${home} and ${away}`);
    const { type, target } = window.countInSight();
    if (type < 13 || target < 48) fault(`it has type of ${type} px and a target of ${target} px`);
    const bottom = (element) => element.getBoundingClientRect().bottom;
    for (const strip of all(pad.news).filter((each) => bottom(each) > bottom(each.parentElement))) fault(`${strip.textContent} spills`);
    for (const box of all(pad.fixed).filter((each) => each.scrollHeight > each.clientHeight + 3)) fault(`${box.textContent} is cut short`);
  };

  let seed = 7;
  const chance = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const seen = new Set();
  const busiest = { controls: 0, words: 0, text: '' };
  /** Where each key has been seen in a leg. */
  const places = new Map();
  for (let taps = 0; taps < 3000 && !isOver(); taps += 1) {
    for (const key of all(`.console :is([data-entry], [aria-label=Tools] *)${pad.key}`)) {
      const name = key.dataset.entry ?? key.querySelector('.label').textContent;
      const place = JSON.stringify(key.getBoundingClientRect());
      if ((places.get(name) ?? place) !== place && name !== 'innings-win') faults.add(`${name} has moved`);
      places.set(name, place);
    }
    const sort = [text(pad.stage).split(/[·:]/)[0], text(pad.asked), text(pad.cue), isAtBreak()].join(' | ').replace(/\d+(?=.*\|)|\b[A-Z][a-z]+er\b/g, '_');
    if (!seen.has(sort)) {
      seen.add(sort);
      look(sort);
      const { controls, words, text } = window.countInSight();
      Object.assign(busiest, { controls: Math.max(controls, busiest.controls) }, words > busiest.words && { words, text });
      await useBigPad(true);
      look(`${sort} (big)`);
      await useBigPad(false);
    }
    // A leg's last delivery is always disputed, if it can be.
    const [dispute] = all(`${pad.disputes}:not([aria-disabled])`);
    const choices = dispute && (isAtBreak() || chance() < 0.02) ? [dispute] : all(`${pad.answers}:not([aria-disabled])`);
    if (choices.length === 0) break;
    choices[Math.floor(chance() * choices.length)].click();
    await drawn();
  }
  return { faults: [...faults], questions: [...seen], busiest, isOver: isOver() };
}
