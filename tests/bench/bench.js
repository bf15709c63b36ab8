// Measures the release build beside a one-button page. The method is in docs/performance.md.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { LAUNCH, PHONE } from '../support/browser.js';
import { caseFile, match } from '../support/matches.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { downloadSize } from '../support/size.js';
import { Umpire } from '../support/umpire.js';
import { installProbes } from './probes.js';

const FLOOR = join(ROOT, 'target/one-button');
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
      return page.evaluate(() => window.ready);
    },
    time: (selector) => page.locator(selector).first().evaluate((control) => window.timeClick(control)),
  };
  const result = await use(phone);
  await context.close();
  site.stop();
  return result;
}

async function firstVisit(folder) {
  const paints = [];
  const visit = () =>
    onPhone(folder, async ({ site, page, devtools, slow, launch }) => {
      // The server compresses each file once, and not on the clock.
      await Promise.all(readdirSync(folder, { recursive: true }).map((name) => fetch(site.url + name).then((file) => file.arrayBuffer())));
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await slow();
      const time = await launch();
      paints.push(await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN));
      return time;
    });
  return { control: await medianOfFive(visit), paint: percentile(paints, 0.5) };
}

const repeatLaunch = (folder, saves = {}) =>
  onPhone(folder, async ({ site, page, slow, store, launch }) => {
    await launch();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await store(saves);
    site.stop();
    await slow();
    return medianOfFive(async () => {
      await page.waitForTimeout(1500);
      return launch();
    });
  });

const timeTaps = (page) =>
  page.evaluate(async () => {
    const times = [];
    while (times.length < 100) times.push(await window.timeClick(window.nextKey()));
    return times;
  });

/** Plays a nine-innings Holy Moly by tapping, timing its first hundred taps and a hundred in its last innings. */
const longMatch = () =>
  onPhone(DIST, async ({ page, slow, store, launch }) => {
    await launch();
    await store({ long: JSON.stringify(LONG_MATCH) });
    await launch('?match=long');
    await slow();
    const start = await timeTaps(page);
    await slow(1);
    await page.evaluate(async () => {
      while (!/Innings 9 · Round 3/.test(document.querySelector('.stage').textContent)) {
        window.nextKey().click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await slow();
    const end = await timeTaps(page);
    const undo = await medianOfFive(() => page.getByTestId('undo').evaluate((control) => window.timeClick(control)));
    await slow(1);
    const unslowed = await timeTaps(page);
    const log = await page.evaluate(() => JSON.parse(localStorage.getItem('rowl-call:match:long')).log);
    return { start, end, undo, unslowed, log };
  });

/** The cost of opening, amending and printing a match with this log. */
const costs = (log) =>
  onPhone(DIST, async ({ page, slow, store, launch, time }) => {
    await launch();
    await store({ long: JSON.stringify({ ...LONG_MATCH, log }) });
    await slow();
    const open = await medianOfFive(() => launch('?match=long&page=sheet'));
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

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| | Rowl Call | One button | Ratio |\n|---|---|---|---|');
report('Download', downloadSize(DIST) / 1000, 'kB', downloadSize(FLOOR) / 1000);
const [visit, floorVisit] = [await firstVisit(DIST), await firstVisit(FLOOR)];
report('First visit, to the frame painted', visit.paint, 'ms');
report('First visit, to a working control', visit.control, 'ms', floorVisit.control);
report('Repeat launch, offline', await repeatLaunch(DIST), 'ms', await repeatLaunch(FLOOR));
const fullMatch = (index) => [`m${index}`, JSON.stringify({ updated: index, ...caseFile('inc-match-rowly-poly-1') })];
report('The same with 200 matches stored', await repeatLaunch(DIST, Object.fromEntries(Array.from({ length: 200 }, (_, index) => fullMatch(index)))), 'ms');

const floorTaps = await onPhone(FLOOR, async ({ page, slow, launch }) => launch().then(() => slow()).then(() => timeTaps(page)));
const { start, end, undo, unslowed, log } = await longMatch();
const floor = (share) => percentile(floorTaps, share);
for (const [when, taps] of [['at the start', start], ['in the ninth innings', end]]) {
  report(`Tap ${when}, p95`, percentile(taps, 0.95), 'ms', floor(0.95));
  report('… median', percentile(taps, 0.5), 'ms', floor(0.5));
}
report('Undo at that point, median', undo, 'ms');
report('Tap at that point with the CPU not slowed, p95', percentile(unslowed, 0.95), 'ms');

console.log('\n| Entries | Open the sheet | Amend | Print |\n|---|---|---|---|');
for (const entries of [log.slice(0, 700), log, padded(log, 7000)]) {
  const { open, amend, print } = await costs(entries);
  console.log(`| ${entries.length} | ${open.toFixed(0)} ms | ${amend.toFixed(0)} ms | ${print.toFixed(0)} ms |`);
}
const [before, after] = await memory();
console.log(`\nMemory after 500 taps and undos: ${before}.\nAfter 5,000 more: ${after}.`);
await browser.close();
