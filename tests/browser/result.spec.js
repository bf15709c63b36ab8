// The result: its figures and people, what it offers now and later, and its poster.

import { expect, test } from '../support/fixtures.js';
import { FAMILY_MATCH, OPENING, QUICK_WIN, competitionCase, entries, match, playersCase } from '../support/matches.js';
import { openDrawn, print } from '../support/pdf.js';
import { ANDROID, installOn, takeShared } from '../support/platforms.js';

const NOON = Date.UTC(2027, 0, 9, 12);
const LAST_WEEK = { created: NOON - 7 * 86_400_000, updated: NOON - 7 * 86_400_000 };
const FULL_NAMES = [
  ...['Imogen Featherstone', 'Christopher Okafor', 'Maximiliana Reed', 'Bartholomew Hart', 'Priya Ramanathan', 'Grandpa Wilkinson'],
  ...['Aunt Josephine', 'Oliver Pemberton', 'Mary-Elizabeth Fry', 'Thomas Whitaker', 'Fatima Al-Zahra', 'Alexander Nguyen'],
];
const sixASide = (format, names = FULL_NAMES) => playersCase(format, { home: 'Red Lion', away: 'Crown', line_ups: { home: names.slice(0, 6), away: names.slice(6) } });

test.describe('at 375 × 553', () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test('it has who won, the score, the player of the match and a bar for everyone', async ({ umpire }) => {
    const { sheet } = umpire;
    await umpire.open(FAMILY_MATCH);
    await expect(sheet.standing).toHaveText('Otters won by 1 run');
    await expect(sheet.scores).toHaveText(['147 Badgers', '148 Otters']);
    await expect(sheet.star).toHaveText('Player of the matchMayaBadgers722 sixes');
    await expect(sheet.players).toHaveText(['Maya', 'Priya', 'Ollie', 'Dad', 'Gran', 'Tom']);
    expect(await sheet.bars.evaluateAll((bars) => bars.map((bar) => bar.style.width))).toEqual(['97%', '67%', '42%', '76%', '28%']);
    for (const part of [sheet.board, sheet.star, ...(await sheet.nextSteps.all())]) await expect(part).toBeInViewport({ ratio: 1 });
  });

  for (const [name, file] of [
    ['three a side', FAMILY_MATCH],
    ['six a side', sixASide('rowly-poly', FULL_NAMES.map((whole) => whole.split(' ')[0]))],
    ['six full names a side', sixASide('quick-inc')],
    ['people who take turns', playersCase('taking-turns-1')],
    ['no line-ups, a week ago', playersCase('holy-moly', { line_ups: undefined, ...LAST_WEEK })],
    ['a solo', playersCase('solo')],
    ['a tie', match('standard', 'fast,four,clean-bowled*10,fast,four,clean-bowled*10')],
    ['a concession', match('quick-inc', 'in dealer,rowler teezer,six,concede home')],
  ]) {
    test(`with ${name} it is at most 75 words, with the winner in sight`, async ({ umpire }) => {
      await umpire.open(file);
      await expect(umpire.sheet.board).toBeInViewport({ ratio: 1 });
      const words = await umpire.sheet.words();
      expect(words.length, words.join(' ')).toBeLessThanOrEqual(75);
      expect(words.length).toBeGreaterThan(20);
    });
  }
});

test('confetti is for the moment of winning, and Undo is one tap until the match has been left for a while', async ({ page, umpire }) => {
  await page.clock.install({ time: NOON });
  await umpire.open(match('quick-inc', QUICK_WIN, { log: entries(QUICK_WIN).slice(0, -1) }));
  await umpire.tap('time-up');
  await expect(umpire.sheet.confetti).toHaveCount(1);
  await page.reload();
  await expect(umpire.sheet.nextSteps).toHaveText(['Rematch', 'Share', 'Print', 'UndoTime up']);
  await expect(umpire.sheet.confetti).toHaveCount(0);
  await umpire.pad.undo.click();
  await umpire.tap('time-up');
  await expect(umpire.sheet.board).not.toContainText('2027');

  await page.clock.fastForward('11:00');
  await expect(umpire.sheet.nextSteps).toHaveText(['Rematch', 'Share', 'Print', 'Reopen']);
  await expect(umpire.sheet.board).toContainText('9 Jan 2027');
  await expect(umpire.sheet.confetti).toHaveCount(0);
});

test('last week’s result has its date, and nothing on its pages changes it until it is reopened, with its clock stopped', async ({ page, umpire }) => {
  await page.clock.install({ time: NOON });
  const script = `${OPENING},four,time-up,${OPENING},six,time-up`;
  await umpire.open(match('bang-bang-crumble', script, { id: 'old', ...LAST_WEEK, clocks: [{ used: 60_000, on: true }, { used: 60_000, on: true }] }));
  await expect(umpire.sheet.board).toContainText('2 Jan 2027');
  await expect(umpire.sheet.confetti).toHaveCount(0);
  for (const view of ['&page=sheet', '&page=fridge', '&page=scoreboard', '']) {
    await umpire.visit(`?match=old${view}`);
    await page.keyboard.type('zsx');
    await umpire.button('Menu').click();
    await expect(umpire.dialog).toContainText('Reopen the match');
    await expect(umpire.dialog).not.toContainText('Shout Out');
    await expect(page.locator('[data-entry]')).toHaveCount(0);
    await expect(umpire.pad.undo).toHaveCount(1);
    await expect(umpire.pad.undo).toBeHidden();
  }
  await umpire.button('Close', umpire.dialog).click();
  expect(await umpire.savedLogs()).toEqual([entries(script)]);

  await umpire.sheet.reopen();
  await expect(umpire.pad.clock).toContainText('Paused');
  await expect(umpire.dialog).toHaveCount(0);
  expect(await umpire.savedLogs()).toEqual([entries(script).slice(0, -1)]);
});

test('a program can press the undo handle of a finished match: as any key if its file has no dates, and by script if they are old', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.pad.undo.click();
  await expect(umpire.key('four')).toBeVisible();
  await umpire.open(match('quick-inc', QUICK_WIN, { id: 'old', home: 'Stoats', created: 1, updated: 1 }));
  await umpire.pad.undo.dispatchEvent('click');
  await expect(umpire.key('four')).toBeVisible();
  expect(await umpire.savedLogs()).toEqual(Array(2).fill(entries(QUICK_WIN).slice(0, -1)));
});

test('after a fixture, one tap opens the next on that board', async ({ organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { version: 2, boards: 2, format: 'quick-inc', game: 'its-not-cricket' }));
  const board = organiser.page.getByRole('region', { name: 'Board 2' });
  const [, next] = (await board.getByText(/^Next: /).textContent()).split('Next: ');
  await organiser.button('Score', board).click();
  await organiser.button('Score it').click();
  await organiser.tap(QUICK_WIN);
  await organiser.button('Next fixture').click();
  await expect(organiser.dialog).toContainText(next);
  await organiser.button('Score it').click();
  await expect(organiser.page).toHaveTitle(new RegExp(`^${next}`));
});

for (const format of ['quick-inc', 'holy-moly', 'ashes']) {
  test(`the poster of ${format} has six full names a side on one page of Letter and of A4`, async ({ page, umpire }) => {
    await umpire.open(sixASide(format));
    await umpire.sheet.openPoster();
    for (const [paper, scale] of [['Letter', 1], ['A4', 1], ['A4', 4 / 3 / 1.25]]) {
      const [{ text, smallest, fits }, ...more] = await print(page, paper, scale);
      expect([more, fits, smallest > 8.4, FULL_NAMES.filter((name) => !text.includes(name))], `${paper} at ${scale}`).toEqual([[], true, true, []]);
      expect(text).toContain('Player of the match');
    }
  });
}

test('an installed app sends the poster as a PDF of one page', async ({ page, umpire }) => {
  await installOn(page, ANDROID);
  await umpire.open(sixASide('rowly-poly'));
  await umpire.sheet.openPoster();
  await umpire.button('Print').click();
  await umpire.button('Send as a PDF').click();
  const pdf = await openDrawn((await takeShared(page)).bytes);
  expect(pdf.pages).toBe(1);
  expect(await pdf.ink(1, { left: 0.06, right: 0.2, top: 0.08, bottom: 0.15 })).toBeGreaterThan(0.8);
});
