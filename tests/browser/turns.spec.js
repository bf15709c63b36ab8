// Pocket Cricket's short sides, who take turns, and what the result says of a match.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, faultFile, match } from '../support/matches.js';

const LINE_UPS = { home: ['Mia', 'Gran', 'Tom'], away: ['Kit', 'Bo', 'Sol'] };

test('a new match takes turns', async ({ umpire }) => {
  await umpire.start('Standard');
  expect(await umpire.exported()).toMatchObject({ version: 3, take_turns: true });
});

test('an old match keeps its card, and in its rematch everyone is called by name and has one career', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN, { line_ups: { away: ['Kit'] } }));
  await umpire.open(match('standard', 'fast,four,clean-bowled*20', { line_ups: LINE_UPS }));
  await umpire.sheet.open();
  await expect(page.getByRole('row', { name: /^Batter 4/ }).first()).toBeVisible();
  await page.goBack();

  await umpire.button('Rematch').click();
  await expect(page.getByText('Tom, roll the red die')).toBeVisible();
  await umpire.tap('clean-bowled*2,fast');
  await expect(page.getByText('Kit, yellow or blue?')).toBeVisible();
  await umpire.tap('big-hit');
  await umpire.sheet.open();
  await expect(page.getByRole('row', { name: /^Kit (b |not out)/ })).toHaveCount(2);
  await expect(page.getByRole('main')).not.toContainText(/Batter \d|Bowler \d/);

  await umpire.visit('?page=records&side=Kit');
  await expect(page.getByText('Played 2 matches for Otters')).toBeVisible();
  await umpire.records.openFigures();
  await expect(page.getByRole('columnheader', { name: /^(As a Willow|Pocket Cricket batting)$/ })).toHaveCount(2);
});

test('every question fits both pads at 375 × 553, with long names in it', async ({ page, umpire }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const line_ups = { home: ['Grandpa Christopher', 'فاطمة الزهراء', 'Maximiliana'], away: ['Mary-Elizabeth', 'Bartholomew Junior'] };
  await umpire.open(match('ashes', '', { home: 'Tigers of the Wood', away: 'Oldies and Goldies', take_turns: true, line_ups }));
  const { faults, isOver } = await umpire.pad.walk();
  expect([faults, isOver]).toEqual([[], true]);
});

test('a name that is only on a card leads to its side', async ({ page, umpire }) => {
  await umpire.open(match('standard', 'fast,four', { line_ups: LINE_UPS }));
  await umpire.visit('?page=records&side=Mia');
  await page.getByRole('link', { name: /^Badgers\W*$/ }).click();
  await expect(page.getByRole('heading', { name: 'Badgers', exact: true })).toBeVisible();
});

test('after stumps the result has only the innings that count, and the sheet marks the rest', async ({ page, umpire }) => {
  await umpire.open(faultFile('a-story-after-stumps'));
  await expect(umpire.sheet.story).toContainText('Otters’ Dealer scored most: 42 runs');
  await expect(page.getByRole('main')).not.toContainText('54');
  await umpire.sheet.open();
  await expect(page.getByText(/^54 .* did not count$/)).toBeVisible();
});
