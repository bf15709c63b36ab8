// A match in play: its scoreboard, question, keys, clock and menu, the big pad and the practice.

import { entries } from './matches.js';
import { MatchMenu } from './menu.js';
import { countInSight, walkAndLook } from './walk.js';

/** For code that runs in the page, where there are no locators. */
export const PAD = {
  score: '.side-score',
  name: '.side-name',
  stage: '.stage',
  cue: '.news-headline',
  asked: '.asked + span',
  break: '[aria-label="The break"]',
  mustShow: '.console :is(.key, .button, .question, .news-words, .interval-total, .flag)',
  fixed: '.prompt, .interval-words, .situation',
  news: '.news',
  key: '[data-press]',
  answers: '.console :is([data-entry], [data-opens]):not([aria-label=Tools] *)',
  disputes: '[aria-label=Tools] [data-entry]',
};

/** The controls whose `data-opens` lists `entry`. */
const opening = (entry) => ['=', '^=', '$=', '*='].map((how, at) => `[data-opens${how}"${at > 1 ? ',' : ''}${entry}${at % 2 ? ',' : ''}"]`).join();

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
    return this.page.getByRole('status').filter({ has: this.question });
  }

  get die() {
    return this.asking.getByRole('img').first();
  }

  /** The strip that says what has just happened, and what to move or who faces. */
  get news() {
    return this.page.getByRole('status').filter({ has: this.page.locator(PAD.cue), visible: true });
  }

  /** Its smaller words. */
  get consequence() {
    return this.news.locator('small').first();
  }

  /** Its larger words. */
  get cue() {
    return this.news.locator(PAD.cue);
  }

  get flags() {
    return this.page.locator('.flag');
  }

  get tips() {
    return this.page.locator('.tip');
  }

  /** What a break says: who made how many, and what is needed. */
  get break() {
    return this.page.getByRole('region', { name: 'The break' }).getByRole('paragraph').first();
  }

  /** How a leg's total is made up, at a break. */
  get sums() {
    return this.page.getByRole('region', { name: 'The sums' });
  }

  /** Opens what the pad keeps one tap away, and gives it. */
  async details() {
    await this.umpire.button('Details').click();
    return this.page.getByRole('dialog', { name: 'How it stands' });
  }

  /** How many controls and words are in sight, the smallest type, and the smallest control. */
  count() {
    return this.page.evaluate(countInSight);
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
    return this.page.locator('[data-shape=dice] button');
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
    return this.page.locator('.key.wanted:visible').last();
  }

  get unwantedKey() {
    return this.keypad.locator('.key:not(.wanted):visible').first();
  }

  /** Presses whatever unfolds the key for `entry`, and gives that key. */
  async reach(entry, press = (control) => control.click()) {
    const { page, umpire } = this;
    const key = umpire.key(entry).filter({ visible: true });
    for (;;) {
      const opener = ((await umpire.dialog.count()) ? umpire.dialog : page).locator(opening(entry)).filter({ visible: true }).last();
      await key.or(opener).first().waitFor();
      if (await key.count()) return key;
      await press(opener);
    }
  }

  /** Taps each entry, by way of whatever unfolds it. A Rowler who is already on needs no tap. */
  async tap(script, press = (control) => control.click()) {
    for (const entry of Array.isArray(script) ? script : entries(script)) {
      const key = await this.reach(entry, press);
      const [isChosen, isInDialog] = await key.evaluate((key) => [key.ariaCurrent, Boolean(key.closest('dialog'))]);
      if (isChosen) continue;
      await press(key);
      if (isInDialog) await key.waitFor({ state: 'hidden' });
    }
  }

  /** The same, with real `fingers`. */
  touch(fingers, script) {
    return this.tap(script, async (control) => {
      // A press straight after a dialog has closed is taken for a second press on that dialog.
      await fingers.wait(300);
      await fingers.tap(control);
    });
  }

  /** Enters a script from within the page, which is quicker and counts as no tap. It may have `undo` in it. */
  async rush(script) {
    await this.ready();
    await this.page.evaluate(async (steps) => {
      const press = (control) => scheduler.postTask(() => control.click());
      for (const [key, opener] of steps) {
        if (!document.querySelector(key)) await press(document.querySelector(opener));
        await press(document.querySelector(key));
      }
    }, entries(script).map((entry) => [entry === 'undo' ? '[data-testid=undo]' : `[data-entry="${entry}"]`, opening(entry)]));
  }

  /** Plays the match out by chance, and gives what did not fit on either pad. */
  async walk() {
    await this.page.evaluate(`window.countInSight = ${countInSight}`);
    return this.page.evaluate(walkAndLook, PAD);
  }

  async openTool(name) {
    if (name === 'Shout Out') await this.umpire.button('Menu').click();
    await this.umpire.button(new RegExp(`^${name}`)).click();
  }
}
