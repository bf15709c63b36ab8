import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

import { chromium } from '@playwright/test';

import { LAUNCH } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, entries, match } from '../support/matches.js';
import { Umpire } from '../support/umpire.js';

/** Starts a Chromium of the test's own on `profile`, lets `use` umpire in it, and kills it outright `after` so long. */
async function thenKilled(profile, url, after, use) {
  const args = [...LAUNCH.args, '--headless', '--no-first-run', '--disable-background-networking', '--disable-component-update'];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const child = spawn(LAUNCH.executablePath ?? chromium.executablePath(), [...args, '--remote-debugging-port=0', `--user-data-dir=${profile}`], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    let said = '';
    while (!/ws:\S+\s/.test(said)) said += (await once(child.stderr, 'data')).join('');
    const browser = await chromium.connectOverCDP(said.match(/ws:\S+/)[0]);
    await use(new Umpire(await browser.contexts()[0].newPage(), url));
    await pause(after);
  } finally {
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
  }
}

test('a browser killed a second after the last tap loses no tap, board or joined name, and a deleted match stays deleted', async ({ site }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  const played = entries(`${OPENING},four*10,six*9,single`);
  const { board } = JSON.parse(readFileSync(new URL('../formats/codes-v1/codes.json', import.meta.url), 'utf8'));
  await thenKilled(profile, site.url, 1000, async (umpire) => {
    for (const home of ['Dad', 'Daddy']) await umpire.open(match('quick-inc', QUICK_WIN, { id: home, home }));
    await umpire.open(match('ashes', 'fast', { id: 'unwanted', home: 'Stoats' }));
    await umpire.open(match('rowly-poly', OPENING, { id: 'one' }));
    // Chromium writes localStorage to disk after about five seconds, and then not for a minute.
    await pause(7000);
    await umpire.tap(played.slice(3));
    await umpire.home.goBackTo();
    await umpire.home.delete('Stoats v Otters');
    await umpire.visit('?page=records&side=Dad');
    await umpire.records.openSpellings();
    await umpire.button('Join Daddy').click();
    await umpire.page.evaluate((code) => (location.hash = code), board.slice(board.indexOf('#')));
    await umpire.button(/^Start /).waitFor();
  });
  await thenKilled(profile, site.url, 0, async (umpire) => {
    await umpire.visit('?match=one');
    await expect(umpire.pad.homeScore).toHaveText('310');
    expect(await umpire.savedLogs()).toContainEqual(played);
    await umpire.visit('?page=settings');
    await expect(umpire.home.bin(1)).toBeVisible();
    await umpire.home.goTo('Competitions');
    await expect(umpire.home.board(1)).toBeVisible();
    await umpire.visit('?page=records&side=Dad');
    await expect(umpire.records.wonAndLost).toHaveText('Won 2, lost 0');
  });
});

for (const [fault, plant] of [
  ['is missing', () => Object.defineProperty(window, 'indexedDB', { value: undefined })],
  ['is refused', () => (IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); })],
  ['never answers', () => (IDBFactory.prototype.open = () => Object.create(EventTarget.prototype))],
  ['fails to open', () => void indexedDB.open('rowl-call', 9)],
  ['is full', () => (IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); })],
]) {
  test(`where IndexedDB ${fault}, scoring and saving go on`, async ({ page, umpire }) => {
    await page.addInitScript(plant);
    await umpire.open(match('rowly-poly', OPENING));
    await umpire.tap('four');
    await pause(300);
    await page.reload();
    await expect(umpire.pad.homeScore).toHaveText('20');
    await expect(umpire.banner).toHaveCount(0);
  });
}

const journalledLog = (page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('rowl-call'));
      const entry = await done(database.transaction('journal').objectStore('journal').get('rowl-call:match:one'));
      database.close();
      return entry && JSON.parse(entry[1]).log.slice(3).join();
    }),
  );

test('the journal is written strictly, and again after its connection drops or a write is aborted', async ({ page, umpire }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      const begun = transaction.apply(this, given);
      if (begun.mode !== 'readwrite') return begun;
      Object.assign(window, { connection: this, durability: begun.durability });
      if (window.aborts-- > 0) begun.commit = begun.abort;
      return begun;
    };
  });
  await umpire.open(match('rowly-poly', OPENING, { id: 'one' }));
  await umpire.tap('four');
  await journalledLog(page).toBe('four');
  await page.evaluate(() => window.connection.close());
  await umpire.tap('six');
  await journalledLog(page).toBe('four,six');
  await page.evaluate(() => (window.aborts = 1));
  await umpire.tap('dot');
  await journalledLog(page).toBe('four,six,dot');
  expect(await page.evaluate(() => [window.durability, window.aborts < 0])).toEqual(['strict', true]);
});

test('a backup says that it leaves out Recently deleted', async ({ umpire }) => {
  for (const id of ['one', 'two']) await umpire.open(match('quick-inc', '', { id }));
  await umpire.visit();
  await umpire.home.delete('Badgers v Otters');
  await umpire.download(() => umpire.home.backUp());
  await expect(umpire.toast).toContainText('It leaves out the 1 in Recently deleted.');
});
