// What the app gives back after the match.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, caseFile, match } from '../support/matches.js';

const SAM = 'Sam & Co 100%';

test('the result says what decided it, and a turning point opens its delivery on the sheet', async ({ umpire }) => {
  await umpire.open(caseFile('inc-match-rowly-poly-1'));
  await expect(umpire.sheet.charts).toBeVisible();
  await umpire.sheet.openSums();
  await umpire.sheet.unfold('What decided it');
  const point = umpire.sheet.turningPoints.last();
  const [, leg, delivery] = (await point.textContent()).match(/Leg (\d), delivery (\d+)/);
  await point.click();
  await expect(umpire.pad.delivery(`${leg}.${delivery}`)).toBeFocused();
  await expect(umpire.focused).toBeInViewport();
});

test('a series is kept from New match to the result, the records and the card', async ({ page, umpire }) => {
  await umpire.visit('?page=records');
  await expect(page.getByText('No records yet')).toBeVisible();
  await umpire.open(match('quick-inc', QUICK_WIN, { id: 'one', created: 1, home: SAM, away: 'Dad' }));
  await umpire.visit('?page=new');
  await page.getByLabel('Home team').fill('dad');
  await page.getByLabel('Away team').fill(SAM);
  await expect(umpire.setup.series).toHaveText(`Series: Dad won 0, ${SAM} won 1.`);
  await page.getByLabel('Home team').fill('Dad');
  await umpire.button('Start match').click();
  await umpire.tap(QUICK_WIN);
  await expect(umpire.sheet.series).toHaveText(`Series: Dad won 1, ${SAM} won 1.`);
  await expect(umpire.sheet.sentences().last()).toHaveText('A new best for Dad: 30.');

  await umpire.visit();
  await umpire.home.search('sam v dad');
  await expect(umpire.home.rows).toHaveCount(2);
  await umpire.records.open();
  await umpire.records.rivalries.filter({ hasText: `Dad v ${SAM}All square1–1` }).click();
  await page.reload();
  await expect(umpire.records.summary).toHaveText(`All square1Dad1${SAM}`);
  const card = await umpire.download(() => umpire.button('Share the card').click());
  expect([card.name, card.bytes.readUInt32BE(16)]).toEqual([`Dad v ${SAM} record.png`, 1080]);
  expect((await umpire.download(() => umpire.records.menu('Matches as CSV'))).text.trim().split('\r\n')).toHaveLength(3);
  await umpire.button('Close', umpire.dialog).click();
  await umpire.records.bestTotals.filter({ hasText: new RegExp(`${SAM}.*30$`) }).click();
  await expect(page).toHaveURL(/match=one&page=sheet/);
});

test('two spellings are joined, go through a backup, and are parted again', async ({ page, umpire, otherPhone }) => {
  await umpire.pick({ version: 1, matches: ['Dad', 'Daddy'].map((home) => match('quick-inc', QUICK_WIN, { id: home, home })) });
  await umpire.records.open();
  await umpire.records.openEntry('Dad');
  await umpire.records.openSpellings();
  await umpire.button('Join Daddy').click();
  await expect(umpire.records.wonAndLost).toHaveText('Won 2, lost 0');
  await umpire.button('Close', umpire.dialog).click();
  await umpire.records.openChoices();
  await expect(page.getByRole('row', { name: 'Wheeler' })).toHaveText('Wheeler260 (too few)0');

  await umpire.visit();
  const backup = (await umpire.download(() => umpire.home.backUp())).bytes;
  await otherPhone.pick(backup);
  await expect(otherPhone.home.rows).toContainText(['Dad', 'Dad']);
  await otherPhone.visit('?page=records&side=Daddy');
  await otherPhone.records.openSpellings();
  await expect(otherPhone.records.wonAndLost).toHaveText('Won 2, lost 0');
  await otherPhone.button('Part from Daddy').click();
  await expect(otherPhone.records.wonAndLost).toHaveText('Won 1, lost 0');
  await otherPhone.pick(backup);
  await otherPhone.page.getByText('already here').waitFor();
  await otherPhone.visit('?page=records&side=Dad');
  await expect(otherPhone.records.wonAndLost).toHaveText('Won 1, lost 0');
});

test('no Join button moves when one is tapped', async ({ page, umpire }) => {
  await umpire.pick({ version: 1, matches: ['Dad', 'Daddy', 'Papa', 'Pa'].map((home) => match('quick-inc', QUICK_WIN, { id: home, home })) });
  await page.getByText('4 matches added').waitFor();
  await umpire.visit('?page=records&side=Dad&dialog=spellings');
  const buttons = umpire.records.spellings;
  const places = () => buttons.evaluateAll((all) => all.map(({ offsetTop, offsetLeft, offsetWidth }) => [offsetTop, offsetLeft, offsetWidth]));
  await expect(buttons).toHaveText(['Join Daddy', 'Join Pa', 'Join Papa']);
  const before = await places();
  await umpire.button('Join Pa').click();
  await expect(buttons).toHaveText(['Join Daddy', 'Part from Pa', 'Join Papa']);
  expect(await places()).toEqual(before);
});
