// A club's page: left open over midnight or for a week, at its largest, and in its own words.

import { expect, test } from '../support/fixtures.js';
import { competitionCase } from '../support/matches.js';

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

const club = (teams) => competitionCase('not-begun', { id: 'club', name: 'Dice Room', version: 3, shape: 'club', teams });

test('a full club has every member on its register and in its table, and every board of its round', async ({ organiser }) => {
  await organiser.openCompetition(club(Array.from({ length: 64 }, (_, member) => `Member ${member + 1}`)));
  await expect(organiser.register.getByRole('checkbox')).toHaveCount(64);
  await organiser.nextRound.click();
  await expect(organiser.boards).toHaveCount(32);
  await organiser.fromPaper(32, '9-8');
  await expect(organiser.headline).toHaveText('1 of 32 played');
  await organiser.button('Score', organiser.board(31)).click();
  await organiser.button('Score it').click();
  await organiser.sheet.backToCompetition.click();
  await expect(organiser.board(31).getByRole('link', { name: 'Resume' })).toBeInViewport();
  await organiser.tab('Table');
  await expect(organiser.teams).toHaveCount(64);
});

test('a club has members, and no teams or sides, on any page', async ({ page, organiser }) => {
  await organiser.openCompetition(club(MEMBERS));
  await page.getByLabel('A newcomer’s name').fill('Ed');
  await page.reload();
  await organiser.nextRound.click();
  await expect(organiser.headline).toContainText('resting');
  await organiser.fromPaper(1, '50-40');
  const pages = ['table', 'fixtures', 'organise', 'wall-chart', 'screen', 'certificates'].map((view) => `&page=${view}`);
  const dialogs = ['menu', 'share', 'team.1', 'organise.late-entry', 'organise.boards', 'organise.points'].map((dialog) => `&dialog=${dialog}`);
  for (const place of ['?page=competitions', ...['', ...pages, ...dialogs].map((rest) => `?competition=club${rest}`)]) {
    await organiser.visit(place);
    await expect(organiser.app).toContainText('Dice Room');
    await expect(organiser.app, place).not.toContainText(/team|\bsides?\b/i);
  }
});
