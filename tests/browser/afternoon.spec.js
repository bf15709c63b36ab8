// A tournament in one afternoon, with no signal: an organiser's laptop, a projector and a phone for each board.

import { LAPTOP, PHONE } from '../support/browser.js';
import { codeOn, installCamera } from '../support/camera.js';
import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase } from '../support/matches.js';
import { Organiser } from '../support/organiser.js';
import { print } from '../support/pdf.js';

test.use(LAPTOP);

const TEAMS = 'Alders Birches Cedars Damsons Elms Firs Gorses Hazels Ivies Junipers Larches Maples'.split(' ');
const hold = (page, code) => page.evaluate((code) => window.hold(code), code);

/** Opens the app once with a signal, and counts each tap on it from then on. */
async function equip(organiser) {
  const { page } = organiser;
  await organiser.countTaps();
  await page.addInitScript(installCamera);
  await organiser.home.cache();
  return organiser;
}

test('twelve teams on four boards in ninety minutes, with every result in the table once', async ({ page, browser, site, organiser }) => {
  test.slow();
  await equip(organiser);
  const umpires = [];
  for (let board = 0; board < 4; board += 1) umpires.push(await equip(new Organiser(await (await browser.newContext(PHONE)).newPage(), site.url)));
  site.stop();

  await organiser.setup.competition(TEAMS.join('\n'), 'League and finals', 'One afternoon');
  await page.getByLabel('Boards', { exact: true }).fill('4');
  await page.getByLabel('Minutes in all').fill('90');
  await page.getByLabel('A match for third place').check();
  await expect(organiser.setup.shapeLengths).toHaveText([
    'About 90 minutes, with 6 matches each',
    'About 40 minutes, with 1 to 4 matches each',
    'About 80 minutes, with 4 to 6 matches each',
  ]);
  await organiser.button('Make the fixtures').click();
  const screen = await organiser.openProjector();
  await expect(screen.nowPlaying()).toHaveText(await organiser.nowPlaying().allTextContents());
  await expect(screen.resting).toHaveText(/^Resting: \w+, \w+, \w+ and \w+$/);

  const counts = { fixtures: 0, organiserBetweenScans: 0 };
  organiser.taps = 0;
  for (const [boards, turns] of [[4, 6], [2, 1], [2, 1]]) {
    const playing = umpires.slice(0, boards);
    for (const [board, umpire] of playing.entries()) {
      await organiser.showCode(board + 1);
      await hold(umpire.page, await codeOn(page));
      if (counts.fixtures === 0) await umpire.home.goTo('Competitions');
      await umpire.button(/^Scan (an organiser’s|a new) code$/).click();
      await umpire.button(/^Start /).waitFor();
      await organiser.button('Close', organiser.dialog).click();
    }
    await organiser.scanResults();
    const tapsBefore = organiser.taps;
    for (let turn = 0; turn < turns; turn += 1) {
      for (const umpire of playing) {
        const [, home, away] = (await umpire.button(/^Start /).textContent()).match(/Start (\w+) v (\w+)/);
        await expect(screen.boards.filter({ hasText: `${home} v ${away}` })).toHaveCount(1);
        await umpire.button(/^Start /).tap();
        await umpire.pad.rush(QUICK_WIN);
        await umpire.page.getByRole('link', { name: 'Hand in, play on' }).tap();
        await expect(umpire.qrCode).toBeInViewport({ ratio: 1 });
        await hold(page, await codeOn(umpire.page));
        await expect(organiser.home.scanned.first()).toHaveText(`${home} 30 beat ${away} 20`);
        counts.fixtures += 1;
      }
    }
    counts.organiserBetweenScans += organiser.taps - tapsBefore;
    await hold(page);
    await organiser.button('Close', organiser.dialog).click();
  }

  // Two taps a fixture and one for each code, with one more to reach Competitions on each phone.
  const umpiresTaps = umpires.reduce((sum, { taps }) => sum + taps, 0);
  expect({ ...counts, umpiresTaps, organisersTaps: organiser.taps }).toEqual({ fixtures: 28, organiserBetweenScans: 0, umpiresTaps: 68, organisersTaps: 22 });
  const { results, summary } = await organiser.file();
  expect([results.length, summary.table.map(({ played }) => played)]).toEqual([28, Array(12).fill(4)]);
  await expect(screen.page.getByRole('heading', { level: 2 })).toHaveText(`${summary.champions[0]} won the title`);
  expect(await page.evaluate(() => window.cameras.map((stream) => stream.active))).toEqual([false, false, false]);
  for (const umpire of umpires) await umpire.page.context().close();
});

test('the projector turns its pages for 32 teams, and the order of play prints', async ({ page, organiser }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.clock.install();
  const teams = Array.from({ length: 32 }, (_, team) => `Wheatsheaf Wanderers ${team + 1}`);
  await organiser.openCompetition(competitionCase('not-begun', { id: 'big', version: 2, teams, boards: 10, matches_each: 3 }));
  await organiser.visit('?competition=big&page=screen');
  const seen = new Set();
  for (let turn = 0; turn < 3; turn += 1) {
    for (const name of await organiser.teams.allTextContents()) seen.add(name);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
    await page.clock.runFor(8000);
  }
  expect(seen.size).toBe(32);
  await organiser.visit('?competition=big&page=wall-chart');
  expect((await print(page, 'A4')).map(({ text }) => text).join(' ')).toMatch(/Turn 1 .* Board 10 .*Turn 5/);
});

test('a certificate prints for each team or player, one to a page', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('scored-league-and-finals'));
  await organiser.aboutTeam('Hares', 'Players');
  await organiser.dialog.getByLabel('One to a line').fill('Pat\nSam');
  await organiser.button('Save the players').click();
  await organiser.dialog.waitFor({ state: 'hidden' });
  await organiser.tab('Now');
  await organiser.openCertificates();
  const count = (await organiser.file()).teams.length + 1;
  for (const paper of ['A4', 'Letter']) {
    const pages = await print(page, paper);
    expect([pages.length, pages.every(({ fits }) => fits)]).toEqual([count, true]);
    expect(pages.map(({ text }) => text)).toContainEqual(expect.stringMatching(/Sam of Hares 1st place Beat \w+ by \d+ runs/));
  }
});

test('a tie for the last place in the finals is shown by the boards, and a board that is left comes back', async ({ page, organiser, otherPhone }) => {
  const teams = TEAMS.slice(0, 3);
  const results = teams.map((home, place) => ({ stage: 'league', home, away: teams[(place + 1) % 3], outcome: 'home' }));
  await organiser.openCompetition(competitionCase('not-begun', { version: 2, shape: 'league-and-finals', finalists: 2, boards: 1, teams, results }));
  await expect(page.getByText('share a place, and not all can go through')).toBeVisible();
  await organiser.showCode(1);
  await expect(organiser.dialog).toContainText('for 1 fixture.');
  await otherPhone.page.goto(await organiser.offeredLink());
  await otherPhone.menu('Leave this board');
  await otherPhone.button('Undo').click();
  await otherPhone.home.board(1).click();
  await expect(otherPhone.button('Start Alders v Birches')).toBeVisible();
});

test('the code of a board with nothing to play says so', async ({ organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { version: 2, shape: 'league', boards: 2, teams: TEAMS.slice(0, 3) }));
  await organiser.showCode(2);
  await expect(organiser.dialog).toContainText('No fixture is waiting on this board.');
});

test('the projector shows what tells names apart', async ({ organiser }) => {
  const teams = ['Red', 'Blue', 'Green'].map((colour) => `Woodpecker Class ${colour}`);
  await organiser.openCompetition(competitionCase('not-begun', { id: 'classes', teams, boards: 1 }));
  await organiser.visit('?competition=classes&page=screen');
  const rows = organiser.teams;
  await expect(rows).toHaveText([/Red$/, /Blue$/, /Green$/]);
  expect(await rows.evaluateAll((all) => all.filter((row) => row.scrollWidth > row.clientWidth).length)).toBe(0);
});

test('the projector fits the longest names whole', async ({ organiser }) => {
  const teams = Array.from({ length: 12 }, (_, team) => `The Worshipful Wanderers of Much Wallop-under-Wychwood ${team + 1}`);
  await organiser.openCompetition(competitionCase('not-begun', { id: 'long', teams, boards: 4 }));
  await organiser.visit('?competition=long&page=screen');
  await expect(organiser.teams).toHaveText(teams.map((team) => new RegExp(`${team}$`)));
  for (const last of [organiser.teams.last(), organiser.boards.last(), organiser.resting]) await expect(last).toBeInViewport({ ratio: 0.99 });
});

test('a free board takes a later fixture, and its card asks for a new code', async ({ organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { boards: 2, teams: TEAMS.slice(0, 6) }));
  await organiser.showCode(2);
  await organiser.button('Close').click();
  const offer = organiser.button(/^Start .* here$/);
  while (!(await offer.count())) await organiser.fromPaper(2, '2-1');
  const [, fixture] = (await offer.textContent()).match(/^Start (.*) here$/);
  await offer.click();
  await expect(organiser.nowPlaying(organiser.board(2))).toHaveText(fixture);
  await organiser.button('New code for board 2').click();
  await organiser.button('Close').click();
  await expect(organiser.button('Code for board 2')).toBeVisible();
});

test('a later fixture on an umpire’s page has a toss of its own', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { boards: 1, teams: TEAMS.slice(0, 4) }));
  await organiser.showCode(1);
  await page.goto(await organiser.offeredLink());
  await page.getByRole('radio', { name: 'Damsons' }).check();
  await organiser.button('Cedars v Birches').click();
  await expect(page.getByRole('radio', { name: 'Cedars' })).toBeChecked();
  await organiser.button('Start Cedars v Birches').click();
  await expect(organiser.pad.question).toHaveText('Cedars: who opens?');
});
