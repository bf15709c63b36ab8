// Measures the release build beside a one-button page. The method is in docs/performance.md.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { chromium } from '@playwright/test';

import { LAUNCH, PHONE } from '../support/browser.js';
import { QUICK_WIN, caseFile, competitionCase, match } from '../support/matches.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { downloadSize } from '../support/size.js';
import { Umpire } from '../support/umpire.js';
import { installProbes } from './probes.js';

const FLOOR = join(ROOT, 'target/one-button');
const PLAIN = join(ROOT, 'tests/bench/plain');
const TAPS = 100;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const LONG_MATCH = match('holy-moly', '', { house_rules: { innings: 9, aggregate_runs: true } });

const browser = await chromium.launch(LAUNCH);
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
const report = (name, value, unit, floor) =>
  console.log(`| ${name} | ${value.toFixed(value < 100 ? 1 : 0)} ${unit} | ${floor ? `${floor.toFixed(floor < 100 ? 1 : 0)} ${unit} | ${(value / floor).toFixed(2)}` : '|'} |`);

async function medianOfFive(measure) {
  const times = [];
  for (let run = 0; run < 5; run += 1) times.push(await measure());
  return percentile(times, 0.5);
}

/** Runs `use` on a new phone with its own storage and cache. */
async function onPhone(folder, use) {
  const [site, context] = [await serve({ folder, gzip: true }), await browser.newContext(PHONE)];
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  const devtools = await context.newCDPSession(page);
  const phone = {
    site,
    page,
    devtools,
    slow: (rate = 4) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
    store: (saves) => new Umpire(page, site.url).store(saves),
    async launch(suffix = '') {
      await page.goto(site.url + suffix, { waitUntil: 'commit' });
      return page.evaluate(async () => ({ ready: await window.ready, control: await window.firstControl }));
    },
    time: (selector) => page.locator(selector).first().evaluate((control) => window.timeClick(control)),
  };
  const result = await use(phone);
  await context.close();
  site.stop();
  return result;
}

/** The medians of five launches: until the first control shows, and until the app's own does. */
async function timeLaunches(launch) {
  const runs = [];
  for (let run = 0; run < 5; run += 1) runs.push(await launch());
  const median = (stage) => percentile(runs.map((run) => run[stage]), 0.5);
  return { control: median('control'), ready: median('ready') };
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

const repeatLaunch = (folder, saves = {}) =>
  onPhone(folder, async ({ site, page, slow, store, launch }) => {
    await launch();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await store(saves);
    // This launch builds the index.
    await launch();
    await pause(3000);
    site.stop();
    await slow();
    return timeLaunches(async () => {
      await page.waitForTimeout(1500);
      return launch();
    });
  });

/** Presses keys with a real touch. For each: the time to its frame, its main-thread time, and whether the keys changed. */
async function timeTaps({ page, devtools }, count = TAPS) {
  await devtools.send('Performance.enable');
  const busy = async () => (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const taps = [];
  while (taps.length < count) {
    const [{ x, y, width, height }, keys] = await page.evaluate(() => [window.nextKey().getBoundingClientRect().toJSON(), window.keysShown()]);
    const before = await busy();
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    // Each lift falls at another point in the frame.
    await pause(70 + (taps.length % 17));
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await pause(300);
    const cpu = (await busy()) - before;
    const [time, keysAfter] = await page.evaluate(async () => [await window.tapped, window.keysShown()]);
    taps.push({ time, cpu, newQuestion: keys !== keysAfter });
  }
  return taps;
}

const buttonTaps = (folder) => onPhone(folder, (phone) => phone.launch().then(() => phone.slow()).then(() => timeTaps(phone)));

/** Plays a nine-innings Holy Moly by tapping, timing its first hundred taps and a hundred in its last innings. */
const longMatch = () =>
  onPhone(DIST, async (phone) => {
    const { page, slow, store, launch } = phone;
    await launch();
    await store({ long: JSON.stringify(LONG_MATCH) });
    await launch('?match=long');
    await slow();
    const start = await timeTaps(phone);
    await slow(1);
    await page.evaluate(async () => {
      while (!/Innings 9 · Round 3/.test(document.querySelector('.stage').textContent)) {
        window.nextKey().click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await slow();
    const end = await timeTaps(phone);
    const undo = await medianOfFive(() => page.getByTestId('undo').evaluate((control) => window.timeClick(control)));
    await slow(1);
    const unslowed = await timeTaps(phone, 40);
    const log = await page.evaluate(() => JSON.parse(localStorage.getItem('rowl-call:match:long')).log);
    return { start, end, undo, unslowed, log };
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

/** The JavaScript heap, wasm memory and DOM nodes after 500 and after 5,500 taps and undos. */
const memory = () =>
  onPhone(DIST, async ({ page, devtools, store, launch }) => {
    await launch();
    await store({ long: JSON.stringify(LONG_MATCH) });
    await launch('?match=long');
    const readings = [];
    for (const taps of [500, 5000]) {
      const wasm = await page.evaluate(async (taps) => {
        for (let tap = 0; tap < taps; tap += 1) {
          (tap % 100 < 50 ? window.nextKey() : document.querySelector('[data-testid=undo]')).click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        return (await (await import('./rowl-call.js')).default()).memory.buffer.byteLength;
      }, taps);
      await devtools.send('HeapProfiler.collectGarbage');
      const [heap, dom] = [await devtools.send('Runtime.getHeapUsage'), await devtools.send('Memory.getDOMCounters')];
      readings.push(`heap ${Math.round(heap.usedSize / 1000)} kB, wasm ${Math.round(wasm / 1000)} kB, ${dom.nodes} nodes`);
    }
    return readings;
  });

/** A log at least `length` long, padded with extras that were turned down, which change nothing else. */
function padded(log, length) {
  const symbols = log.filter((entry) => entry === 'wide').length;
  const turnedDown = Array(Math.ceil((length - log.length) / symbols / 2)).fill(['wide', 'again']).flat();
  return log.flatMap((entry) => (entry === 'wide' ? [...turnedDown, entry] : entry));
}

/** A double league of 32 teams with every result: typed in, or else each `scored` as a match. */
function fullLeague(scored) {
  const teams = Array.from({ length: 32 }, (_, team) => `Team ${team + 1}`);
  const result = (home, away, one, other) =>
    scored ? { match: match('quick-inc', QUICK_WIN, { home, away }) } : { outcome: (one * other) % 3 ? 'home' : 'away', runs: { home: 100 + one, away: 100 + other } };
  const results = teams.flatMap((home, one) => teams.flatMap((away, other) => (one === other ? [] : { stage: 'league', home, away, ...result(home, away, one, other) })));
  return competitionCase('not-begun', { id: 'full', teams, meetings: 2, results });
}

/** The time to launch into a full league's table, and to save a result over that table. */
const league = (scored) =>
  onPhone(DIST, async ({ site, page, slow, launch, time }) => {
    await launch();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await new Umpire(page, site.url).pick(fullLeague(scored));
    await page.locator('.league').waitFor();
    // The index is built meanwhile.
    await pause(5000);
    site.stop();
    await slow();
    const { ready: open } = await timeLaunches(() => pause(1500).then(() => launch('?competition=full')));
    let runs = 0;
    const enter = await medianOfFive(async () => {
      await launch('?competition=full&page=fixtures');
      await pause(3000);
      await page.locator('button.fixture').first().click();
      await page.getByRole('button', { name: /Correct the result|Rule on it/ }).click();
      await page.getByLabel(': runs').first().fill(String((runs += 7)));
      await pause(500);
      return time('dialog[open] button:has-text("Save the result")');
    });
    return { open, enter };
  });

const SECTIONS = {
  async launches() {
    report('Download', downloadSize(DIST) / 1000, 'kB', downloadSize(FLOOR) / 1000);
    const [visit, floorVisit] = [await firstVisit(DIST), await firstVisit(FLOOR)];
    report('First visit, until the start page takes a tap', visit.control, 'ms', floorVisit.ready);
    report('… until a match can be started', visit.ready, 'ms', floorVisit.ready);
    const floor = (await repeatLaunch(FLOOR)).ready;
    const fullMatch = (index) => [`m${index}`, JSON.stringify({ updated: index, ...caseFile('inc-match-rowly-poly-1') })];
    const empty = await repeatLaunch(DIST);
    const full = await repeatLaunch(DIST, Object.fromEntries(Array.from({ length: 500 }, (_, index) => fullMatch(index))));
    report('Repeat launch, offline, until the start page takes a tap', empty.control, 'ms', floor);
    report('… until a match can be started', empty.ready, 'ms', floor);
    report('… with 500 matches stored', full.ready, 'ms', floor);
  },

  async taps() {
    const [floor, plain] = [await buttonTaps(FLOOR), await buttonTaps(PLAIN)];
    const { start, end, undo, unslowed, log } = await longMatch();
    const of = (taps, measure, share) => percentile(taps.map((tap) => tap[measure]), share);
    const newQuestions = [...start, ...end].filter((tap) => tap.newQuestion);
    for (const [which, taps] of [['in innings 1', start], ['in innings 9', end], [`that changes the question (${newQuestions.length} of those)`, newQuestions]]) {
      report(`Tap ${which}, median`, of(taps, 'time', 0.5), 'ms', of(floor, 'time', 0.5));
      report('… p95', of(taps, 'time', 0.95), 'ms', of(floor, 'time', 0.95));
    }
    report('Main-thread time of a tap, beside a plain HTML button', of([...start, ...end], 'cpu', 0.5), 'ms', of(plain, 'cpu', 0.5));
    report('Undo in innings 9, median', undo, 'ms');
    report('Tap in innings 9 with the CPU not slowed, p95', of(unslowed, 'time', 0.95), 'ms');
    longLog = log;
  },

  async leagues() {
    const empty = (await repeatLaunch(DIST)).ready;
    for (const [scored, which] of [[false, 'typed results'], [true, 'scored matches']]) {
      const { open, enter } = await league(scored);
      report(`Launch into a league of 992 ${which}, beside an empty start page`, open, 'ms', empty);
      report('… and save a result in it', enter, 'ms');
    }
  },

  async growth() {
    const log = longLog ?? (await longMatch()).log;
    console.log('\n| Entries | Open the sheet | Amend | Print |\n|---|---|---|---|');
    for (const entries of [log.slice(0, 700), log, padded(log, 7000)]) {
      const { open, amend, print } = await costs(entries);
      console.log(`| ${entries.length} | ${open.toFixed(0)} ms | ${amend.toFixed(0)} ms | ${print.toFixed(0)} ms |`);
    }
  },

  async memory() {
    const [before, after] = await memory();
    console.log(`\nMemory after 500 taps and undos: ${before}.\nAfter 5,000 more: ${after}.`);
  },
};
let longLog;

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| | Rowl Call | One button | Ratio |\n|---|---|---|---|');
const named = process.argv.slice(2);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (named.length === 0 || named.includes(name)) await measure();
}
await browser.close();
