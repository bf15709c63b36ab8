// A club's page that is left open: over midnight, and for a week.

import { expect, test } from '../support/fixtures.js';

const MEMBERS = ['Ann', 'Bob', 'Cy', 'Di'];

test('a round that is made before midnight stays on its boards until it is over', async ({ page, organiser }) => {
  await page.clock.setFixedTime('2027-01-07T23:55Z');
  await organiser.startClub(MEMBERS);
  await organiser.nextRound.click();
  await expect(organiser.boards).toHaveCount(2);
  const waiting = organiser.nowPlaying(organiser.board(2));
  const pair = await waiting.textContent();

  await page.clock.setFixedTime('2027-01-08T00:05Z');
  await organiser.fromPaper(1, '50-40');
  await expect(waiting).toHaveText(pair);
  await page.reload();
  expect(await organiser.fromPaper(2, '30-60')).toBe(pair);
  expect((await organiser.file()).results.map(({ round }) => round)).toEqual([1, 1]);
});

test('a new day asks who is here before it pairs anyone', async ({ page, organiser }) => {
  await page.clock.setFixedTime('2027-01-07T18:00Z');
  await organiser.startClub(MEMBERS);
  await organiser.nextRound.click();
  for (const board of [1, 2]) await organiser.fromPaper(board, '50-40');
  await expect(organiser.register).toBeHidden();

  await page.clock.setFixedTime('2027-01-14T18:00Z');
  await organiser.nextRound.click();
  await expect(organiser.problem).toContainText(/who is here/i);
  await expect(organiser.register).toBeVisible();
  await expect(organiser.boards).toHaveCount(0);

  for (const name of ['Bob', 'Cy']) await organiser.register.getByRole('checkbox', { name }).uncheck();
  await organiser.nextRound.click();
  await expect(organiser.nowPlaying()).toHaveText([/^(Ann v Di|Di v Ann)$/]);
});
