// Records: who is best, and what each person has to be proud of.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, match } from '../support/matches.js';

/** A match that `home` wins, with no line-ups. */
const win = (home, away, id) => match('quick-inc', QUICK_WIN, { id: `m${id}`, created: id + 1, home, away });
const FAMILY = match('quick-inc', QUICK_WIN, {
  version: 2,
  line_ups: {
    home: [{ name: 'Tom', plays: ['bludger'] }, { name: 'Maya', plays: ['wheeler', 'grinner'] }],
    away: [{ name: 'Gran', plays: ['wheeler', 'grinner'] }],
  },
});

async function openWith(umpire, matches) {
  await umpire.pick({ version: 1, matches });
  await umpire.page.getByText(`${matches.length} matches added`).waitFor();
  await umpire.records.open();
}

test('one match ranks its people and its sides, and the tabs add no history', async ({ page, umpire }) => {
  const { records } = umpire;
  await umpire.open(FAMILY);
  await umpire.visit();
  await records.open();
  await expect(records.ranking).toHaveText(['1Maya Won 1, lost 0100%', '2Tom Won 1, lost 0100%', '3Gran Won 0, lost 10%']);
  await expect(records.ranking.last()).toBeInViewport();
  await records.openTab('Sides');
  await expect(records.ranking).toContainText(['Badgers', 'Otters']);
  await expect(records.rivalries).toHaveText('Badgers v OttersBadgers ahead by 11–0');
  await records.openTab('Dice');
  await records.openTab('People');
  await records.openEntry('Maya');
  await expect(records.summary).toHaveText('Ranked 1st of 3Played 1 match for Badgers, and won 1Best leg30Quick INCWins1');
  await page.goBack();
  await expect(records.ranking).toHaveCount(3);
  await page.goBack();
  await expect(umpire.home.newMatch).toBeVisible();
});

test('people who play one a side are ranked over every format, and by runs within one', async ({ page, umpire }) => {
  const { records } = umpire;
  const pocket = (id) => match('standard', 'fast,four,clean-bowled*20', { id, home: 'Dad', away: 'Sam' });
  await openWith(umpire, [win('Sam', 'Dad', 0), pocket('p1'), pocket('p2'), win('Cousin', 'Dad', 1)]);
  await expect(records.ranking).toHaveText(['1Dad Won 2, lost 250%', '2Sam Won 1, lost 233%', '–Cousin Won 1, lost 0100%']);
  await records.rankBy('Pocket Cricket');
  await expect(records.ranking).toHaveText(['1Dad 2 matches4', '2Sam 2 matches0']);
  await records.openEntry('Sam');
  await page.goBack();
  await expect(records.region('Runs per innings')).toBeVisible();
  await records.openAllBests();
  await expect(umpire.dialog.getByRole('table', { name: 'Best legs: Quick INC' }).getByRole('cell')).toHaveText(['30', '30', '20']);
  await page.goBack();
  await records.openTab('Sides');
  await expect(umpire.main).toContainText('No sides yet');
});

test('a long ranking is drawn a few at a time, and is as long when it is come back to', async ({ page, umpire }) => {
  const { records } = umpire;
  await openWith(umpire, Array.from({ length: 5 }, (_, id) => win(`Winner ${id}`, `Loser ${id}`, id)));
  await expect(records.ranking).toHaveCount(6);
  await umpire.button('Show more', records.region('Matches won')).click();
  await records.openEntry('Loser 0');
  await expect(records.summary).toHaveText('Played 1 matchBest leg20Quick INC');
  await page.goBack();
  await expect(records.ranking).toHaveCount(10);
});

test('Home and Away have no record, but their dice are counted', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN, { home: 'Home', away: 'Away' }));
  await umpire.visit('?page=records');
  await expect(umpire.main).toContainText('Nobody has been named yet');
  await expect(umpire.main).not.toContainText(/Home|Away/);
  await umpire.records.openAllBests();
  await expect(umpire.dialog).toContainText('No name');
  await expect(umpire.dialog).not.toContainText(/Home|Away/);
  await umpire.visit('?page=dice');
  await expect(umpire.records.dice('Runs per delivery')).toHaveText('Grinner10 runs in 2 deliveries5.00');
  await expect(umpire.records.dice('Outs per delivery')).toHaveText('Grinner0 outs in 2 deliveries0.00');
});
