// Results that come to an organiser late, twice, corrected, or from two umpires.

import { readFileSync } from 'node:fs';

import { codeOn, installCamera } from '../support/camera.js';
import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase, entries } from '../support/matches.js';

const TEAMS = ['Alders', 'Birches', 'Cedars', 'Damsons'];
const WON = 'Alders 30 beat Damsons 20';
const CORRECTED = 'Damsons 20 beat Alders 5';
const AMENDMENT = 'undo*6,single,time-up,in wheeler,rowler grinner,four,time-up';
const league = (fields) => competitionCase('not-begun', { id: 'cup', version: 2, name: 'Cup', boards: 1, teams: TEAMS, ...fields });

async function boardLink(organiser) {
  await organiser.visit('?competition=cup');
  await organiser.showCode(1);
  return organiser.offeredLink();
}

async function playFirst(umpire, link, script = QUICK_WIN) {
  await umpire.page.goto(link);
  await umpire.button('Start Alders v Damsons').click();
  await umpire.pad.rush(script);
}

async function resultsLink(umpire) {
  await umpire.visit('?competition=cup&page=board');
  return umpire.page.getByLabel('Or send the organiser this link').inputValue();
}

async function amend(umpire) {
  await umpire.visit('?competition=cup&page=board');
  await umpire.button(/^Alders v Damsons/).click();
  await umpire.pad.rush(AMENDMENT);
}

/** The rest of a league that Birches win, and a final in which Alders beat them. */
function restOfTheCup() {
  const won = (stage) => ([home, away]) => ({ stage, home, away, outcome: 'home' });
  const rest = [['Birches', 'Alders'], ['Birches', 'Cedars'], ['Birches', 'Damsons'], ['Alders', 'Cedars'], ['Damsons', 'Cedars']];
  return { shape: 'league-and-finals', finalists: 2, results: [...rest.map(won('league')), won('knock-out')(['Alders', 'Birches'])] };
}

test('a correction counts, though the whole match came before it, the clock went back and the board was scanned again', async ({ page, organiser, otherPhone }) => {
  await organiser.openCompetition(league());
  await otherPhone.page.clock.setFixedTime(Date.now() + 600_000);
  await playFirst(otherPhone, await boardLink(organiser));
  const whole = await otherPhone.pad.link();
  await page.goto(await resultsLink(otherPhone));
  await expect(organiser.toast).toContainText(WON);
  await page.goto(whole);
  await expect(organiser.toast).toContainText('back in its fixture');

  await otherPhone.page.clock.setFixedTime(Date.now());
  await otherPhone.page.goto(await boardLink(organiser));
  await otherPhone.button(/^Start /).waitFor();
  await expect(otherPhone.qrCode).toHaveCount(0);
  await amend(otherPhone);
  await otherPhone.page.goto(await boardLink(organiser));
  await otherPhone.qrCode.waitFor();
  await page.goto(await resultsLink(otherPhone));
  await expect(organiser.toast).toContainText(CORRECTED);
  expect((await organiser.table())[0]).toBe('1 Damsons 2');
  await organiser.openHistory();
  await expect(organiser.history).toContainText(`Corrected: ${CORRECTED}. It was ${WON}`);
});

test('a result counts though the organiser tapped Start on its slip, and a second score for it is asked about once', async ({ page, organiser, otherPhone }) => {
  await organiser.openCompetition(league());
  const board = await boardLink(organiser);
  await playFirst(organiser, board, '');
  const own = page.url();
  await playFirst(otherPhone, board);
  const results = await resultsLink(otherPhone);
  await page.goto(results);
  await expect(page.getByText('1 of 6 matches played')).toBeVisible();

  await page.goto(own);
  await organiser.pad.rush(QUICK_WIN.replace('six', 'single'));
  await page.getByRole('link', { name: 'Hand in, play on' }).waitFor();
  await organiser.visit('?competition=cup');
  await expect.poll(() => organiser.answers()).toEqual([WON, CORRECTED]);
  await organiser.button(`Choose: ${CORRECTED}`).click();
  await page.goto(results);
  await expect(organiser.main).toContainText(`The score kept is ${CORRECTED}.`);
  await page.getByRole('link', { name: 'Leave it as it is' }).click();
  await organiser.tabs.waitFor();
  await expect(organiser.questions).toHaveCount(0);
});

test('a result that is scanned after a team has left is a question', async ({ page, organiser, otherPhone }) => {
  await organiser.openCompetition(league());
  await playFirst(otherPhone, await boardLink(organiser));
  await organiser.pick(league({ left: [{ team: 'Alders', stage: 'league' }] }));
  await organiser.tabs.waitFor();
  await page.goto(await resultsLink(otherPhone));
  await expect.poll(() => organiser.answers()).toEqual([expect.stringMatching(/Damsons beat Alders · Walkover/), `The match counts: ${WON}`]);
});

test('a scanned correction that changes the finals is previewed, and can be taken back', async ({ page, organiser, otherPhone }) => {
  await page.addInitScript(installCamera);
  await organiser.openCompetition(league(restOfTheCup()));
  await playFirst(otherPhone, await boardLink(organiser));
  await page.goto(await resultsLink(otherPhone));
  await expect(organiser.headline).toHaveText('Alders won the title');

  await amend(otherPhone);
  await resultsLink(otherPhone);
  await organiser.scanResults();
  await page.evaluate((code) => window.hold(code), await codeOn(otherPhone.page));
  await expect(organiser.home.scanned).toContainText('does not count yet');
  await organiser.button('See what it changes').click();
  await expect(organiser.dialog).toContainText('The title no longer goes to Alders.');
  await organiser.button('Go ahead').click();
  await expect(organiser.dialog).toHaveCount(0);
  expect((await organiser.file()).summary.champions).toEqual([]);
  await organiser.openHistory();
  await organiser.button(/^Take back: Corrected/).click();
  await organiser.button('Go ahead').click();
  await expect.poll(async () => (await organiser.file()).summary.champions).toEqual(['Alders']);
});

test('Undo on a finished match that changes the finals is previewed, and is in the history', async ({ page, organiser }) => {
  await organiser.openCompetition(league({ ...restOfTheCup(), boards: null }));
  await organiser.tab('Fixtures');
  await organiser.fixture(['Alders', 'Damsons'], /^Score it/);
  await organiser.pad.rush(QUICK_WIN);
  await page.getByTestId('undo').click();
  await expect(organiser.dialog).toContainText('The title no longer goes to Alders.');
  await organiser.button('Cancel').click();
  await expect(organiser.dialog).toHaveCount(0);
  expect(await organiser.savedLogs()).toEqual([entries(QUICK_WIN)]);
  await page.getByTestId('undo').click();
  await organiser.button('Go ahead').click();
  await expect.poll(() => organiser.savedLogs()).toEqual([entries(QUICK_WIN).slice(0, -1)]);
  await organiser.visit('?competition=cup&page=organise');
  await expect(organiser.button(`Take back: Reopened: ${WON}`)).toBeVisible();
});

test('a result that was removed says so when it comes again, and can be taken', async ({ page, organiser, otherPhone }) => {
  await organiser.openCompetition(league());
  await playFirst(otherPhone, await boardLink(organiser));
  const results = await resultsLink(otherPhone);
  await page.goto(results);
  await organiser.tab('Fixtures');
  await page.getByLabel('Or one team').selectOption('Alders');
  await organiser.fixture(['Alders', 'Damsons'], /^Remove/);
  await expect(organiser.dialog).toHaveCount(0);
  await page.goto(results);
  await expect(organiser.main).toContainText('Its result was removed.');
  await organiser.button('Use this result').click();
  await expect(page.getByText('1 of 6 matches played')).toBeVisible();
  await expect(organiser.toast).toContainText('That result is taken in.');
  await page.goto(results);
  await expect(organiser.toast).toContainText('Nothing new');
});

test('a board that was taken with storage full is there after a reload', async ({ organiser, otherPhone }) => {
  await organiser.openCompetition(league());
  await otherPhone.visit();
  await otherPhone.fillStorage();
  await otherPhone.page.goto(await boardLink(organiser));
  await otherPhone.button('Start Alders v Damsons').waitFor();
  await expect.poll(() => otherPhone.journalKeys()).toContainEqual(expect.stringMatching(/^rowl-call:board:cup#/));
  otherPhone.page.on('dialog', (leaving) => leaving.accept());
  await otherPhone.page.reload();
  await expect(otherPhone.button('Start Alders v Damsons')).toBeVisible();
});

test('what the last release left in storage and in its journal opens whole', async ({ page, organiser }) => {
  const frozen = JSON.parse(readFileSync(new URL('../formats/device-v2/device.json', import.meta.url), 'utf8'));
  await page.goto(`${organiser.url}licences.html`);
  await page.evaluate(async ({ storage, journal }) => {
    Object.assign(localStorage, storage);
    const opening = indexedDB.open('rowl-call', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('journal');
      for (const record of journal) store.put(record, JSON.parse(record[0]).key);
    };
    await new Promise((opened) => (opening.onsuccess = opened));
  }, frozen);
  await organiser.visit(`?competition=${frozen.competition}`);
  await expect.poll(() => organiser.answers()).toEqual(frozen.shows.questions[0]);
  expect((await organiser.file()).results).toEqual(JSON.parse(frozen.export).results.map((result) => expect.objectContaining({ home: result.home, away: result.away })));
  await organiser.visit('?page=settings');
  await expect(organiser.home.bin(2)).toBeVisible();
});
