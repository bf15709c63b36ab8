// Measures the release build beside its yardsticks. The method is in docs/performance.md.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { QUICK_WIN, caseFile, competitionCase, match, playersCase } from '../support/matches.js';
import { Organiser } from '../support/organiser.js';
import { PAD } from '../support/pad.js';
import { DIST, ROOT } from '../support/server.js';
import { downloadSize } from '../support/size.js';
import { pages } from './pages.js';
import { browser, median, medianOfFive, onPhone, report } from './phone.js';
import { taps } from './taps.js';

const FLOOR = join(ROOT, 'target/one-button');
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const LONG_MATCH = match('holy-moly', '', { house_rules: { innings: 9, aggregate_runs: true } });
const FULL_MATCH = caseFile('inc-match-rowly-poly-1', { line_ups: playersCase('rowly-poly').line_ups });
const FULL_LIBRARY = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`m${index}`, JSON.stringify({ updated: index, ...FULL_MATCH })]));

/** The medians of five launches: until the first control shows, and until the app's own does. */
async function timeLaunches(launch) {
  const runs = [];
  for (let run = 0; run < 5; run += 1) runs.push(await launch());
  return { control: median(runs.map((run) => run.control)), ready: median(runs.map((run) => run.ready)) };
}

const firstVisit = (folder) =>
  timeLaunches(() =>
    onPhone(folder, async ({ site, devtools, slow, launch }) => {
      // The server compresses each file once, and not on the clock.
      await Promise.all(readdirSync(folder, { recursive: true }).map((name) => fetch(site.url + name).then((file) => file.arrayBuffer())));
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await slow();
      return launch();
    }),
  );

/** Launches each of `sites` offline in turn, seven times over, so that a drift in the machine's speed falls on all alike. */
async function repeatLaunches([[folder, saves = {}], ...others], ready = []) {
  return onPhone(folder, async (phone) => {
    await phone.launch();
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.store(saves);
    // This launch builds the index.
    await phone.launch();
    await pause(3000);
    phone.site.stop();
    const phones = [...ready, phone];
    if (others.length > 0) return repeatLaunches(others, phones);
    const runs = phones.map(() => []);
    for (let run = 0; run < 7; run += 1) {
      for (const [place, { launch, slow }] of phones.entries()) {
        await slow();
        runs[place].push((await launch()).ready);
        await slow(1);
        await pause(1000);
      }
    }
    return runs.map(median);
  });
}

/** The log of a Holy Moly played into its ninth innings. */
const longLog = () =>
  onPhone(DIST, async ({ page, store, launch }) => {
    await launch();
    await store({ long: JSON.stringify(LONG_MATCH) });
    await launch('?match=long');
    return page.evaluate(async (stage) => {
      while (!/Innings 9 · Round 3/.test(document.querySelector(stage).textContent)) {
        window.nextKey().click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return JSON.parse(localStorage.getItem('rowl-call:match:long')).log;
    }, PAD.stage);
  });

/** The cost of opening, amending and printing a match with this log. */
const costs = (log) =>
  onPhone(DIST, async ({ page, slow, store, launch, time }) => {
    await launch();
    await store({ long: JSON.stringify({ ...LONG_MATCH, log }) });
    await slow();
    const open = (await timeLaunches(() => launch('?match=long&page=sheet'))).ready;
    const amend = await medianOfFive(async () => {
      await launch('?match=long&dialog=amend.1.2');
      return time('dialog[open] button:has-text("Delete it")');
    });
    const print = await medianOfFive(async () => {
      const start = performance.now();
      await page.pdf();
      return performance.now() - start;
    });
    return { open, amend, print };
  });

/** A log at least `length` long, padded with extras that were turned down, which change nothing else. */
function padded(log, length) {
  const opensDelivery = (entry, place) => [entry, log[place - 1]].every((each) => ['dot', 'four', 'six'].includes(each));
  const symbols = log.filter(opensDelivery).length;
  const turnedDown = Array(Math.ceil((length - log.length) / symbols / 2)).fill(['wide', 'again']).flat();
  return log.flatMap((entry, place) => (opensDelivery(entry, place) ? [...turnedDown, entry] : entry));
}

/** A double league of 32 teams with every result: typed in, or else each `scored` as a match. */
function fullLeague(scored) {
  const teams = Array.from({ length: 32 }, (_, team) => `Team ${team + 1}`);
  const result = (home, away, one, other) =>
    scored ? { match: match('quick-inc', QUICK_WIN, { home, away }) } : { outcome: (one * other) % 3 ? 'home' : 'away', runs: { home: 100 + one, away: 100 + other } };
  const results = teams.flatMap((home, one) => teams.flatMap((away, other) => (one === other ? [] : { stage: 'league', home, away, ...result(home, away, one, other) })));
  return competitionCase('not-begun', { id: 'full', teams, meetings: 2, results });
}

/** The time of whichever tab of the competition at `address` is the slowest to go to. */
async function slowestTab(organiser, launch, address) {
  await launch(address);
  const times = [[], [], [], []];
  for (let turn = 1; turn <= 20; turn += 1) {
    await pause(1500);
    times[turn % 4].push(await organiser.tabs.getByRole('link').nth(turn % 4).evaluate((tab) => window.timeClick(tab)));
  }
  return Math.max(...times.map(median));
}

/** The time to launch into a full league's table, and to save a result over that table. */
const league = (scored) =>
  onPhone(DIST, async ({ site, page, slow, launch, time }) => {
    await launch();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const organiser = new Organiser(page, site.url);
    await organiser.openCompetition(fullLeague(scored));
    await pause(2000);
    site.stop();
    await slow();
    const { ready: open } = await timeLaunches(() => pause(1500).then(() => launch('?competition=full&page=table')));
    let runs = 0;
    const enter = await medianOfFive(async () => {
      await launch('?competition=full&page=fixtures');
      await pause(3000);
      await organiser.fixtures().first().click();
      await page.getByRole('button', { name: /Correct the result|Rule on it/ }).click();
      await page.getByLabel(': runs').first().fill(String((runs += 7)));
      await pause(500);
      return time('dialog[open] button:has-text("Save the result")');
    });
    return { open, enter, tabs: await slowestTab(organiser, launch, '?competition=full') };
  });

/** A club of 64 that has played `rounds` rounds. */
function fullClub(rounds) {
  const teams = Array.from({ length: 64 }, (_, team) => `Team ${team + 1}`);
  const result = (round, pair) => {
    const [home, away] = [pair, 32 + ((pair + round) % 32)];
    return { stage: 'league', round: round + 1, home: teams[home], away: teams[away], outcome: (home * away + round) % 3 ? 'home' : 'away', runs: { home: 100 + home, away: 100 + round } };
  };
  const results = Array.from({ length: rounds * 32 }, (_, place) => result(Math.floor(place / 32), place % 32));
  return competitionCase('not-begun', { id: 'club', version: 3, shape: 'club', teams, results });
}

/** The time to pair a full club and save its round, and the time to the end of the frame that shows its boards. */
const pairing = (rounds) =>
  onPhone(DIST, async ({ site, page, slow, launch, time }) => {
    const organiser = new Organiser(page, site.url);
    await organiser.openCompetition(fullClub(rounds));
    await slow();
    const button = 'button:has-text("Make round")';
    const timed = (measure) =>
      medianOfFive(async () => {
        await launch('?competition=club');
        await pause(2000);
        const taken = await measure();
        await page.getByRole('button', { name: 'Undo' }).click();
        return taken;
      });
    const handling = (control) => {
      const start = performance.now();
      control.click();
      return performance.now() - start;
    };
    return {
      paired: await timed(() => page.locator(button).evaluate(handling)),
      shown: await timed(() => time(button)),
      tabs: await slowestTab(organiser, launch, '?competition=club'),
    };
  });

/** The slowest tab of a club whose one round has 200 matches, which is the limit. */
const crowdedRound = () =>
  onPhone(DIST, async ({ site, page, slow, launch }) => {
    const club = fullClub(7);
    const organiser = new Organiser(page, site.url);
    await organiser.openCompetition({ ...club, results: club.results.slice(0, 200).map((result) => ({ ...result, round: 1 })) });
    await slow();
    return slowestTab(organiser, launch, '?competition=club');
  });

const SECTIONS = {
  async launches() {
    report('Download', downloadSize(DIST) / 1000, 'kB', downloadSize(FLOOR) / 1000);
    const [visit, floorVisit] = [await firstVisit(DIST), await firstVisit(FLOOR)];
    report('First visit, until names can be typed', visit.control, 'ms', floorVisit.ready);
    report('… until the app has started', visit.ready, 'ms', floorVisit.ready);
    const [floor, empty, full] = await repeatLaunches([[FLOOR], [DIST], [DIST, FULL_LIBRARY]]);
    report('Repeat launch, offline, until a match can be started', empty, 'ms', floor);
    report('… with 500 matches stored', full, 'ms', floor);
  },

  taps,

  records: () =>
    onPhone(DIST, async ({ launch, slow, store, page }) => {
      await launch();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await store(FULL_LIBRARY);
      // This launch builds the index.
      await launch();
      await pause(4000);
      await slow();
      const until = (suffix) =>
        medianOfFive(async () => {
          await pause(1500);
          await launch(suffix);
          return page.evaluate(() => window.listShown);
        });
      const start = await until('');
      report('Records with 500 matches, against the start page and its list', await until('?page=records'), 'ms', start);
      report('… and a side’s page', await until(`?page=records&side=${encodeURIComponent(FULL_MATCH.home)}`), 'ms', start);
      report('… and a person’s page', await until(`?page=records&side=${encodeURIComponent(FULL_MATCH.line_ups.home[1].name)}`), 'ms', start);
    }),

  async leagues() {
    const [empty] = await repeatLaunches([[DIST]]);
    for (const [scored, which] of [[false, 'typed results'], [true, 'scored matches']]) {
      const { open, enter, tabs } = await league(scored);
      report(`Launch into a league of 992 ${which}, beside an empty start page`, open, 'ms', empty);
      report('… and save a result in it', enter, 'ms');
      report('… and go to its slowest tab', tabs, 'ms');
    }
  },

  async clubs() {
    const { paired, shown, tabs } = await pairing(12);
    report('Pair a club of 64 after 12 rounds, and save the round', paired, 'ms');
    report('… until the boards in sight are drawn', shown, 'ms');
    report('… and go to its slowest tab', tabs, 'ms');
    report('The slowest tab of a club with 200 matches in a round', await crowdedRound(), 'ms');
  },

  pages,

  async growth() {
    const log = await longLog();
    console.log('\n| Entries | Open the sheet | Amend | Print |\n|---|---|---|---|');
    for (const entries of [log.slice(0, 700), log, padded(log, 7000)]) {
      const { open, amend, print } = await costs(entries);
      console.log(`| ${entries.length} | ${open.toFixed(0)} ms | ${amend.toFixed(0)} ms | ${print.toFixed(0)} ms |`);
    }
  },
};

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| | Rowl Call | Yardstick | Ratio |\n|---|---|---|---|');
const named = process.argv.slice(2);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (named.length === 0 || named.includes(name)) await measure();
}
await browser.close();
