// How a newcomer learns: the first visit, Rules and the practice.

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, match } from '../support/matches.js';

const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight);

/** Whether all of it is above the bar of destinations. */
async function isClearOfTheBar(locator) {
  const [box, bar] = await Promise.all([locator, locator.page().getByRole('navigation', { name: 'Main' })].map((each) => each.boundingBox()));
  return box.y >= 0 && box.y + box.height <= bar.y;
}

test.describe('at 360 × 640', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a first visit shows New match, the table and the practice, which is offered only until there is a match', async ({ page, umpire }) => {
    await umpire.visit();
    for (const each of [umpire.home.newMatch, page.getByRole('img', { name: /pavilion/ }), umpire.home.practice('Pocket Cricket')]) {
      expect(await isClearOfTheBar(each)).toBe(true);
    }
    await umpire.open(match('quick-inc', QUICK_WIN));
    await umpire.visit();
    await expect(umpire.home.practice()).toHaveCount(0);
  });

  test('Rules opens on two drawings for each game, with its topics one tap further', async ({ page, umpire }) => {
    await umpire.visit();
    await umpire.link('Rules').click();
    for (const [game, delivery] of [['It’s Not Cricket!', 'One delivery'], ['Pocket Cricket', 'One ball']]) {
      await page.getByRole('navigation', { name: 'Games' }).getByRole('link', { name: game }).click();
      for (const name of [delivery, 'The table']) expect(await isClearOfTheBar(page.getByRole('region', { name }))).toBe(true);
      await expect(umpire.main.getByText('Our ruling.').filter({ visible: true })).toHaveCount(0);
    }
    await page.getByText('Winning', { exact: true }).click();
    await expect(page.getByText('Equal totals are a tie. Solo')).toBeVisible();
    await page.goBack();
    await expect(umpire.home.newMatch).toBeVisible();
  });
});

test.describe('on the smallest iPhone', () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test('Rules opens at what is happening in a match, and Back returns to the pad', async ({ page, umpire }) => {
    for (const [format, script, heading] of [
      ['rowly-poly', `${OPENING},six,challenge`, 'Challenges'],
      ['rowly-poly', `${OPENING},run+`, 'Run+'],
      ['rowly-poly', `${OPENING},six,end-leg`, 'Between legs'],
      ['quick-inc', 'in wheeler,time-up,in wheeler,time-up', 'The Rowl-Out'],
      ['quick-inc', 'in wheeler,rowler grinner', 'One delivery'],
      ['ashes', 'clean-bowled,review', 'Reviews, in the Ashes'],
    ]) {
      await umpire.open(match(format, script));
      const pad = page.url();
      await umpire.pad.openRules();
      await expect(umpire.main.getByRole('heading').first()).toHaveText(heading);
      await page.goBack();
      await expect(page).toHaveURL(pad);
    }
  });

  test('another topic is one tap away, and the pad one tap back', async ({ page, umpire }) => {
    await umpire.open(match('ashes', 'fast'));
    const question = await umpire.pad.question.textContent();
    await umpire.pad.openRules();
    await page.getByText('The faces', { exact: true }).tap();
    await expect(page.getByRole('listitem').filter({ hasText: 'Big hit' })).toContainText('6 runs');
    await umpire.link('Back to the match').tap();
    await expect(umpire.pad.question).toHaveText(question);
    expect(question).toContain('yellow or blue?');
  });

  /** Taps whatever the coach points to, until its `steps` are done. */
  async function followTheCoach(umpire, fingers, steps) {
    for (let step = 1; step <= steps; step += 1) {
      await expect(umpire.pad.lessonCount).toHaveText(`${step} of ${steps}`);
      expect(await scrolls(umpire.page)).toBe(false);
      await fingers.tap(umpire.pad.wantedKey);
      // An extra is behind a key that opens them all.
      if (await umpire.pad.coach.filter({ hasText: 'a Wide' }).filter({ hasText: `${step} of` }).count()) await fingers.tap(umpire.pad.wantedKey);
    }
  }

  for (const [game, steps, name, format] of [['It’s Not Cricket!', 6, 'Quick INC', 'quick-inc'], ['Pocket Cricket', 5, 'Pocket Cricket', 'standard']]) {
    test(`the practice at ${game} is played by touch, forgives a slip, keeps nothing and leads to a real match`, async ({ page, umpire }) => {
      const fingers = await Fingers.on(page);
      await umpire.visit();
      await fingers.tap(umpire.home.practice(game));
      await fingers.tap(umpire.pad.unwantedKey);
      await expect(umpire.pad.coach).toContainText('tap Undo');
      await fingers.tap(page.getByTestId('undo'));
      await followTheCoach(umpire, fingers, steps);
      await fingers.tap(umpire.button(`Play ${name}`));
      await umpire.button('Start match').waitFor();
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
      await umpire.button('Start match').click();
      await umpire.pad.ready();
      expect(Object.values(await umpire.saves()).map(JSON.parse)).toMatchObject([{ format, log: [] }]);
      await umpire.visit('?page=records');
      await expect(umpire.main).toContainText('No records yet');
    });
  }

  test('any format is practised from Rules, and an address with no format has the game’s first', async ({ page, umpire }) => {
    await umpire.visit('?page=practice&game=pocket-cricket');
    await expect(umpire.pad.lessonCount).toHaveText('1 of 5');
    await umpire.visit('?page=rules');
    await umpire.button('Practise').click();
    await umpire.link('Rowly Poly').click();
    await expect(page).toHaveURL(/page=practice&game=its-not-cricket&format=rowly-poly/);
    await followTheCoach(umpire, await Fingers.on(page), 9);
    await umpire.button('Play Rowly Poly').click();
    await umpire.button('Start match').click();
    await umpire.pad.ready();
    expect(Object.values(await umpire.saves()).map(JSON.parse)).toMatchObject([{ format: 'rowly-poly' }]);
  });
});
