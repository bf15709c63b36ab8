// People come and go, with no signal: an afternoon that changes its plan, and a club over four weeks.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase } from '../support/matches.js';
import { print } from '../support/pdf.js';

const PAIRS = 'Alders Birches Cedars Damsons Elms Firs Gorses Hazels Ivies Junipers'.split(' ');

async function goOffline(organiser, site) {
  await organiser.countTaps();
  await organiser.home.cache();
  site.stop();
}

async function tapsFor(organiser, act) {
  await organiser.page.evaluate(() => window.tapped());
  organiser.taps = 0;
  await act();
  await organiser.page.evaluate(() => window.tapped());
  return organiser.taps - 1;
}

test('ten pairs on three boards lose a board, gain a late pair and run out of time', async ({ page, context, site, organiser }) => {
  await context.clock.setFixedTime('2027-01-09T14:00');
  await goOffline(organiser, site);
  await organiser.setup.competition(PAIRS.join('\n'), 'League', 'One afternoon');
  await page.getByLabel('Boards', { exact: true }).fill('3');
  await page.getByLabel('Minutes in all').fill('100');
  await organiser.button('Make the fixtures').click();
  await expect(organiser.finishTime).toHaveText('Started now, ends about 15:40');
  const screen = await organiser.openProjector();
  await expect(organiser.finishTime).toHaveText('Should finish at about 15:40');

  await context.clock.setFixedTime('2027-01-09T14:15');
  expect(await tapsFor(organiser, () => organiser.fromPaper(1, '120-80'))).toBe(2);
  await organiser.fromPaper(2, '55.60');
  await organiser.fromPaper(3, '-5 40');
  await expect(screen.finishTime).toHaveText('Should finish at about 16:30');
  const [firstTurn] = (await organiser.file()).summary.turns;

  await organiser.organise('Boards');
  await page.getByLabel('From now on').selectOption('2 boards');
  await organiser.button('Change the boards').click();
  await expect(organiser.part('Finishing time')).toHaveText(/It would finish at about\s*17:45\s*Without this change\s*16:30/);
  await organiser.goAhead('moves off board 3');
  await expect(organiser.finishTime).toHaveText('Should finish at about 17:45');
  await expect.poll(() => screen.boardNames()).toEqual(['Board 1', 'Board 2']);
  const underWay = await screen.nowPlaying().allTextContents();

  await organiser.organise('Add a late team');
  await page.getByLabel('Their name').fill('Larches');
  await organiser.button('Add the team').click();
  await organiser.goAhead('What has been played stays as it is');
  await organiser.tab('Now');
  await expect(organiser.nowPlaying()).toHaveText(underWay);
  const played = [];
  for (let turn = 0; turn < 4; turn += 1) {
    for (const board of [1, 2]) played.push(await organiser.fromPaper(board, `${100 + turn}-${90 + 7 * board}`));
  }
  expect(played.join()).toContain('Larches');

  await organiser.organise('Finish now');
  const [, champion] = (await organiser.dialog.getByRole('listitem').first().textContent()).match(/^(\w+) would win\.$/);
  await organiser.goAhead('goes by points a match');
  await expect(screen.page.getByRole('heading', { level: 2 })).toHaveText(`${champion} won the title`);
  await expect(organiser.button(/^Play on/)).toBeVisible();
  await organiser.tab('Table');
  await expect(organiser.champion).toHaveText(champion);
  const { results, summary, finished_early } = await organiser.file();
  expect([results.length, finished_early, summary.turns[0]]).toEqual([11, true, firstTurn]);
  expect(results.map(({ runs }) => runs)).toEqual(expect.arrayContaining([{ home: 120, away: 80 }, { home: 55, away: 60 }, { home: -5, away: 40 }]));

  await organiser.tab('Now');
  await organiser.openCertificates();
  await expect(organiser.placings).toHaveCount(11);
  expect((await organiser.placings.allTextContents()).filter((place) => /\dth place/.test(place))).toEqual([]);
  await organiser.visit(`?page=records&side=${champion}`);
  await expect(organiser.records.recentWins.first()).toBeVisible();
});

test('a club meets for four weeks, with different people each week', async ({ page, context, site, organiser }) => {
  const weeks = [
    ['07', ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'], []],
    ['14', ['Ann', 'Bob', 'Cy', 'Flo'], ['Gus']],
    ['21', ['Bob', 'Di', 'Ed', 'Gus'], ['Hal', 'Ida']],
    ['28', ['Ann', 'Cy', 'Ed', 'Hal'], []],
  ];
  await goOffline(organiser, site);
  await organiser.setup.competition(weeks[0][1].join(', '), null, 'A club');
  await organiser.button('Start the club').click();
  await organiser.nextRound.waitFor();
  const met = [];
  for (const [date, members, newcomers] of weeks) {
    await context.clock.setFixedTime(`2027-01-${date}T18:00`);
    await organiser.visit();
    let taps = await tapsFor(organiser, () => organiser.home.openCompetition('Pub League'));
    await organiser.button('Clear the ticks').click();
    for (const name of members) await page.getByRole('checkbox', { name, exact: true }).check();
    for (const name of newcomers) {
      await page.getByLabel('A newcomer’s name').fill(name);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('checkbox', { name, exact: true })).toBeChecked();
    }
    taps += await tapsFor(organiser, () => organiser.nextRound.click());
    expect(taps).toBe(3);

    const here = [...members, ...newcomers];
    const boards = Math.floor(here.length / 2);
    const today = [];
    for (const round of [1, 2]) {
      if (round > 1) await organiser.nextRound.click();
      await expect(organiser.boards).toHaveCount(boards);
      for (let board = boards; board > 0; board -= 1) today.push((await organiser.fromPaper(board, `${50 + board}-${48 + 2 * round}`)).split(' v '));
    }
    expect([...new Set(today.flat())].toSorted()).toEqual(here.toSorted());
    expect(new Set(today.map((pair) => pair.toSorted().join())).size).toBe(today.length);
    met.push(...today);
  }

  await organiser.openJustPlay();
  await page.getByLabel('Who plays').selectOption('Ann');
  await page.getByLabel('Against').selectOption('Ida');
  await organiser.button('Add their match').click();
  await organiser.fixture(['Ann', 'Ida'], 'Score it');
  await organiser.tap(QUICK_WIN);
  await organiser.sheet.backToCompetition.click();
  await organiser.tab('Table');
  await expect(organiser.teams).toHaveCount(9);
  await page.getByRole('radio', { name: 'Today' }).check();
  await expect(organiser.teams).toHaveCount(5);
  const file = await organiser.file();
  expect([file.shape, file.results.length, file.rested.length, file.present]).toEqual(['club', met.length + 1, 2, weeks[3][1]]);
  expect((await organiser.saved('export-csv')).text.trim().split('\n')).toHaveLength(10);
});

test('a club’s board goes to an umpire by its code, and the result comes back', async ({ page, organiser, otherPhone }) => {
  await organiser.setup.competition('Ann\nBob\nCy', null, 'A club');
  await organiser.button('Start the club').click();
  await organiser.nextRound.click();
  await organiser.showCode(1);
  await otherPhone.page.goto(await organiser.offeredLink());
  await otherPhone.button(/^Start /).click();
  await otherPhone.tap(QUICK_WIN);
  await otherPhone.page.getByRole('link', { name: 'Hand in, play on' }).click();
  await page.goto(await otherPhone.page.getByRole('textbox').inputValue());
  await expect(organiser.headline).toContainText('1 of 1 played');
});

test('what is typed on one board outlasts a result on another, a reload and a look elsewhere, and a bad score says why', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { shape: 'league', boards: 2, teams: PAIRS.slice(0, 4) }));
  const boxes = organiser.board(1).getByRole('textbox');
  await organiser.button('Result', organiser.board(1)).click();
  await boxes.first().fill('1,200');
  await organiser.fromPaper(2, '9 - 8');
  await page.reload();
  await organiser.tab('Table');
  await organiser.home.openCompetition(competitionCase('not-begun').name);
  await expect(boxes.first()).toHaveValue('1,200');
  await organiser.button('Save', organiser.board(1)).click();
  await expect(boxes.last()).toBeFocused();
  await expect(organiser.problem).toHaveText('Give the runs for Damsons.');
  await boxes.last().fill('lots');
  await page.keyboard.press('Enter');
  await expect(organiser.board(1).getByRole('alert')).toContainText('“lots” is not a whole number.');
  await boxes.last().fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Alders 1200 beat Damsons 7.')).toBeVisible();
});

test('one button prints a named sheet for each match of a turn, or of them all', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { shape: 'league', format: 'quick-inc', boards: 2, teams: PAIRS.slice(0, 4) }));
  await organiser.openScoreSheets();
  await organiser.sheet.whole.first().waitFor();
  expect((await print(page, 'A4')).map(({ text }) => text)).toEqual([expect.stringContaining('Alders v Damsons · Turn 1 · Board 1'), expect.stringContaining('Turn 1 · Board 2')]);
  await page.getByLabel('Score sheets for').selectOption('All that are left');
  await expect(organiser.sheet.whole).toHaveCount(6);
  expect(await print(page, 'Letter')).toHaveLength(6);
});

test('what cannot be done says why, and what to do instead', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('corrected-semi-final'));
  await organiser.organise('Add a late team');
  await expect(page.getByText('A new team can take the place of one that leaves')).toBeVisible();
  await organiser.button('Close').click();
  await organiser.organise('Finish now');
  await expect(page.getByText(/enter a winner for each/)).toBeVisible();
});

test('setting up asks one question first, and lists each team once', async ({ page, organiser }) => {
  await organiser.visit('?page=new-competition');
  await expect(organiser.setup.controls).toHaveCount(3);
  await page.getByRole('radio', { name: 'One afternoon' }).check();
  await page.getByLabel('Add names').pressSequentially('Otters\nVoles\nHares');
  await expect(page.getByLabel('Add names')).toHaveValue('Hares');
  await expect(organiser.setup.outlook).toHaveText('3 teams: 3 matches in 3 turns');
  await page.getByLabel('Boards', { exact: true }).fill('2');
  await page.getByRole('radio', { name: 'A season' }).check();
  await expect(page.getByLabel('Boards', { exact: true })).toHaveCount(0);
  await organiser.button('Make the fixtures').click();
  const { teams, boards } = await organiser.file();
  expect([teams, boards]).toEqual([['Otters', 'Voles', 'Hares'], undefined]);
});
