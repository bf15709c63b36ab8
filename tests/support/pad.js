// A match in play: its scoreboard, question, keys, clock and menu, the big pad and the practice.

import { entries } from './matches.js';
import { MatchMenu } from './menu.js';
import { walkAndLook } from './walk.js';

/** For code that runs in the page, where there are no locators. */
export const PAD = {
  score: '.side-score',
  name: '.side-name',
  stage: '.stage',
  cue: '.cue',
  asked: '.asked + span',
  sums: '.sums tr',
  mustShow: '.console :is(.key, .button, .cue, .question)',
  key: '[data-press]',
  answers: '[aria-label=Pad] [data-entry]',
  disputes: '.tools [data-entry]',
};

export class Pad extends MatchMenu {
  ready() {
    return this.page.getByTestId('sheet').waitFor();
  }

  /** The scoreboard, the question and the keys together. */
  get whole() {
    return this.page.locator('.console');
  }

  /** Words that are drawn on it, and not only read out. */
  shown(words) {
    return this.whole.locator(':not(.unseen)').getByText(words).first();
  }

  /** Each side's name, score and note, Home first. */
  get sides() {
    return this.page.locator('.side');
  }

  get names() {
    return this.page.locator(PAD.name);
  }

  get scores() {
    return this.page.locator(PAD.score);
  }

  get homeScore() {
    return this.scores.first();
  }

  /** How many parts of the sides are too wide for their boxes. */
  countSpills() {
    return this.sides.evaluateAll((sides) => sides.flatMap((side) => [side, ...side.children]).filter((box) => box.scrollWidth > box.clientWidth).length);
  }

  get stage() {
    return this.page.locator(PAD.stage);
  }

  get question() {
    return this.page.locator('.question');
  }

  /** The question, with its dice and its aside. */
  get asking() {
    return this.page.locator('.asking');
  }

  get die() {
    return this.asking.getByRole('img').first();
  }

  get consequence() {
    return this.page.locator('.consequence');
  }

  get cue() {
    return this.page.locator(PAD.cue);
  }

  get flags() {
    return this.page.locator('.flag');
  }

  get tips() {
    return this.keypad.getByRole('paragraph');
  }

  /** What holds the answers to the question. */
  get keypad() {
    return this.page.getByRole('group', { name: 'Pad', exact: true });
  }

  get answers() {
    return this.keypad.getByRole('button');
  }

  /** The answers and the tools. */
  get keys() {
    return this.page.locator('.key:visible');
  }

  /** The keys, and the links and buttons above them. */
  get controls() {
    return this.keys.or(this.page.getByRole('banner').locator('a, button'));
  }

  /** The name on each key in `scope`, without its hint. */
  labels(scope = this.whole) {
    return scope.locator('.key:visible .label');
  }

  /** The keys that lead to another die, each in its colour. */
  get dieKeys() {
    return this.page.locator('.line .key');
  }

  /** The height of each answer that has a picture, and of that picture. */
  keyHeights() {
    return this.answers.filter({ has: this.page.locator('svg') }).evaluateAll((keys) => keys.map((key) => [key.offsetHeight, key.querySelector('svg').getBoundingClientRect().height]));
  }

  get undo() {
    return this.page.getByTestId('undo');
  }

  get redo() {
    return this.page.getByTestId('redo');
  }

  /** A delivery's box, such as "1.2", here or on the sheet. */
  delivery(number) {
    return this.page.locator(`[data-delivery="${number}"]`);
  }

  get clock() {
    return this.page.getByRole('button', { name: /^\d+:\d\d/ });
  }

  get timeLeft() {
    return this.clock.getByText(/^\d+:\d\d$/);
  }

  get outOfTime() {
    return this.page.getByRole('alert').locator('> *');
  }

  get coach() {
    return this.page.getByRole('status').filter({ has: this.page.getByText(/^\d+ of \d+$/) });
  }

  get lessonCount() {
    return this.coach.getByText(/^\d+ of \d+$/);
  }

  /** What the practice points to. */
  get wantedKey() {
    return this.page.locator('.key.wanted:visible, .wants-undo .undo');
  }

  get unwantedKey() {
    return this.keypad.locator('.key:not(.wanted):visible').first();
  }

  /** Taps each entry, opening the menu that it is in where there is one. A Rowler who is already on needs no tap. */
  async tap(script) {
    const { umpire } = this;
    for (const entry of Array.isArray(script) ? script : entries(script)) {
      const menu = { tag: 'Tag', 'shout-out': 'Shout Out', review: 'Review' }[entry.match(/^(\S+) /)?.[1]];
      if (menu) await this.openTool(menu);
      if (entry.startsWith('rowler') && (await umpire.key(entry).getAttribute('aria-current'))) continue;
      await umpire.key(entry).click();
      if (menu) await umpire.dialog.waitFor({ state: 'hidden' });
    }
  }

  /** Enters a script from within the page, which is quicker and counts as no tap. It may have `undo` in it. */
  async rush(script) {
    await this.ready();
    await this.page.evaluate(async (script) => {
      const selector = (entry) => (entry === 'undo' ? '[data-testid=undo]' : `[data-entry="${entry}"]`);
      for (const entry of script) await scheduler.postTask(() => document.querySelector(selector(entry)).click());
    }, entries(script));
  }

  /** Plays the match out by chance, and gives what did not fit on either pad. */
  walk() {
    return this.page.evaluate(walkAndLook, PAD);
  }

  openTool(name) {
    return this.umpire.button(name).click();
  }
}
