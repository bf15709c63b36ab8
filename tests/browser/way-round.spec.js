// The four destinations, what Back does, and what Matches and Settings offer.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase, match } from '../support/matches.js';

const DAY = 86_400_000;
const ended = (number, fields = {}) =>
  match('quick-inc', QUICK_WIN, { id: `m${number}`, home: `Team ${number}`, created: Date.now() - number * DAY, updated: Date.now() - number * DAY, ...fields });
const backupOf = (count) => ({ version: 1, matches: Array.from({ length: count }, (_, number) => ended(number)) });
const title = (page) => page.locator('#app').getByRole('heading', { level: 1 });

test('the destinations are in sight but for in a match, and going between them adds no history', async ({ page, umpire }) => {
  await umpire.visit();
  const bar = umpire.app.getByRole('navigation', { name: 'Main' });
  for (const destination of ['Competitions', 'Records', 'Rules', 'Records']) {
    await umpire.home.goTo(destination);
    await expect(title(page)).toHaveText(destination);
    await expect(bar.getByRole('link', { name: destination })).toHaveAttribute('aria-current', 'page');
    await expect(bar).toBeInViewport({ ratio: 1 });
  }
  await page.goBack();
  await expect(title(page)).toHaveText('Rowl Call');

  await page.setViewportSize({ width: 1280, height: 720 });
  expect(await bar.boundingBox()).toMatchObject({ x: 0, y: 0, height: 720 });
  await umpire.start('Quick INC');
  await expect(bar).toBeHidden();
});

test('Back goes up, however far one has wandered, and after a reload too', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun'));
  await organiser.home.openCompetition('Winter Cup');
  const tabs = organiser.main.getByRole('navigation').first().getByRole('link');
  for (const place of [1, 2, 0, 1]) await tabs.nth(place).click();
  await page.reload();
  await expect(tabs.nth(1)).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await expect(title(page)).toHaveText('Competitions');
  await page.goForward();
  await expect(tabs.nth(1)).toHaveAttribute('aria-current', 'page');

  // The bar takes every page between out of the history.
  await organiser.home.goTo('Records');
  await expect(page).toHaveURL(/page=records$/);
  await page.goBack();
  await expect(title(page)).toHaveText('Rowl Call');
});

test('a page that is opened by its address has a way up', async ({ page, umpire }) => {
  await umpire.visit('?page=deleted');
  for (const above of ['Settings', 'Rowl Call']) {
    await umpire.app.getByRole('link', { name: 'Back', exact: true }).click();
    await expect(title(page)).toHaveText(above);
  }
});

test('Matches has the one to resume, the last again, and a few others, each once with its date and score', async ({ umpire }) => {
  const backup = backupOf(7);
  backup.matches.push(match('rowly-poly', 'in wheeler,in bludger,rowler grinner,four', { id: 'now', home: 'Voles', updated: Date.now() }));
  await umpire.pick(backup);
  await expect(umpire.main.getByRole('region', { name: 'In play' })).toContainText(/20\W*Voles/);
  await expect(umpire.home.rows).toHaveText([/Team 0\W* beat \W*Otters\W*Today · Quick INC30–20/, /Team 1.*Yesterday/, /Team 2/, /Team 3/]);
  await expect(umpire.home.deleteButtons).toHaveCount(0);

  await umpire.button(/Team 0.* v .*Otters.* again/).click();
  await umpire.pad.ready();
  await umpire.home.goBackTo();
  await expect(umpire.main.getByRole('region', { name: 'In play' })).toContainText('Team 0');
  await expect(umpire.button(/ again$/)).toHaveCount(0);
  await umpire.home.delete('Team 0');
  await expect(umpire.home.deleteButtons).toHaveCount(8);
});

test('the whole list is as it was left, but an old search never hides a new match', async ({ page, umpire }) => {
  await umpire.pick(backupOf(45));
  await umpire.home.search('team');
  await umpire.button('Show more').click();
  const row = umpire.home.rows.filter({ hasText: 'Team 30' });
  await row.getByRole('link').click();
  await page.waitForURL(/match=m30/);
  await page.goBack();
  await expect(row).toBeInViewport();

  await umpire.home.search('team 30');
  await row.getByRole('link').click();
  await umpire.button('Rematch').click();
  await umpire.pad.ready();
  await page.goBack();
  await expect(page.getByLabel('Search by team or player')).toHaveValue('');
  await expect(umpire.home.rows.first()).toContainText('In play');
});

test('Settings says when the last backup was made, and points a picture to Scan', async ({ page, umpire }) => {
  await umpire.pick(backupOf(2));
  await expect(umpire.home.rows).toHaveCount(2);
  await umpire.home.openSettings();
  await expect(umpire.button(/^Back up all/)).toContainText('No backup has been made');
  await umpire.download(() => umpire.home.backUp());
  await expect(umpire.button(/^Back up all/)).toContainText(/Last made \d+ \w+ \d{4}, \d\d:\d\d/);

  await page.getByLabel('Import a file').setInputFiles({ name: 'code.png', mimeType: 'image/png', buffer: Buffer.from('picture') });
  await expect(page.getByRole('alert').first()).toContainText('is a picture');
  await umpire.button('Open Scan').click();
  await expect(umpire.dialog.getByLabel('Use a photo')).toBeAttached();
});
