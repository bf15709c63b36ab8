import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

import { chromium } from '@playwright/test';

import { LAUNCH } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, entries, match } from '../support/matches.js';
import { print } from '../support/pdf.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { downloadSize } from '../support/size.js';
import { Umpire } from '../support/umpire.js';

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const build = (page) => page.evaluate(() => window.build ?? 'A');
const checkForUpdate = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** What some hosts do to each page that they serve. */
const addToPages = (body, type) =>
  type.startsWith('text/html') ? body.toString().replace('</body>', `<meta name="served" content="${Math.random()}"><!-- hosted --></body>`) : body;

/** The release with one file changed, finished by the build's own hook. */
function buildB(testInfo) {
  const folder = testInfo.outputPath('b');
  cpSync(DIST, folder, { recursive: true });
  appendFileSync(join(folder, 'start.js'), "window.build = 'B';");
  execFileSync('bash', ['scripts/hooks/write-service-worker'], { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: 'release' } });
  return folder;
}

test('Chromium finds nothing to stop it being installed', async ({ site }, testInfo) => {
  // Nothing can be installed from the incognito profile that tests usually get.
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), LAUNCH);
  const page = await context.newPage();
  await page.goto(site.url);
  await installed(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await context.close();
});

test('installing is offered where the browser can', async ({ page, umpire }) => {
  await umpire.home.visitInstalling();
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) })));
  await umpire.button('Install Rowl Call').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test('after one visit, with the server stopped, everything works', async ({ page, context, site, umpire }) => {
  await umpire.visit();
  await installed(page);
  site.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  await umpire.start('Quick INC');
  await umpire.tap(QUICK_WIN);
  const { id, summary } = await umpire.exported();
  expect(summary.winner).toBe('home');
  expect((await print(page, 'A4'))[0].text).toContain('Badgers won by 10 runs');
  for (const [suffix, text] of [
    ['index.html', 'New match'],
    ['?page=rules&game=pocket-cricket', 'The bowler rolls red'],
    ['?page=records', 'Rivalries'],
    ['?page=blank&format=ashes', 'Fall of wickets'],
    [`?match=${id}&page=sheet`, 'Leg 2 · Otters'],
    [`?match=${id}&page=scoreboard`, 'Badgers won'],
    ['?match=gone', 'does not have that match'],
  ]) {
    await umpire.visit(suffix);
    await expect(umpire.main).toContainText(text);
  }
});

test('it says that it is ready offline only when it is, and refills a cache that was cleared', async ({ page, site, umpire }) => {
  await umpire.home.visitInstalling();
  await expect(umpire.home.readyOffline).toBeVisible();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  site.broken.push('icons/icon-512.png');
  await umpire.home.visitInstalling();
  await expect(page.getByText('The site did not send its file icons/icon-512.png')).toBeVisible();
  await expect(umpire.home.readyOffline).toHaveCount(0);

  site.broken.length = 0;
  await umpire.home.visitInstalling();
  await expect(umpire.home.readyOffline).toBeVisible();
  site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await umpire.start('Quick INC');
});

/** Taps New match with the wasm held back, and gives the function that lets it through. */
async function newMatchEarly(umpire, site) {
  const { page } = umpire;
  let arrive;
  site.held['rowl-call_bg.wasm'] = new Promise((resolve) => (arrive = resolve));
  await page.goto(site.url, { waitUntil: 'commit' });
  await umpire.home.newMatch.waitFor();
  await page.evaluate(() => document.fonts.load('800 1em Nunito').then(() => (window.sameDocument = true)));
  const place = await umpire.home.newMatch.boundingBox();
  await umpire.home.newMatch.tap();
  await page.getByLabel('Home team').fill('Badgers');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Oters');
  return { arrive, place };
}

test('names can be typed before the app has arrived, and carry into its form with the caret', async ({ page, site, umpire }) => {
  const { arrive, place } = await newMatchEarly(umpire, site);
  for (let step = 0; step < 3; step += 1) await page.keyboard.press('ArrowLeft');
  const field = await page.getByLabel('Away team').boundingBox();
  arrive();
  await page.getByRole('radio', { name: 'Rowly Poly' }).waitFor();
  await page.keyboard.type('t');
  expect(await page.getByLabel('Away team').boundingBox()).toEqual(field);
  await umpire.button('Start match').click();
  await expect(umpire.pad.names).toHaveText(['Badgers', 'Otters']);
  await page.goBack();
  // With nothing to resume, New match is where the HTML had it.
  await umpire.home.resume.click();
  await umpire.pad.menu('Delete this match');
  expect([await umpire.home.newMatch.boundingBox(), await page.evaluate(() => window.sameDocument)]).toEqual([place, true]);
});

test('a tap on Start match before the app has arrived is kept', async ({ site, umpire }) => {
  const { arrive } = await newMatchEarly(umpire, site);
  await umpire.button('Start match').tap();
  await expect(umpire.button('Starting…')).toBeVisible();
  arrive();
  await expect(umpire.pad.names).toHaveText(['Badgers', 'Oters']);
  expect(Object.keys(await umpire.saves())).toHaveLength(1);
});

test('its folder opens without the trailing slash too', async ({ page, site }) => {
  await page.goto(`${site.url.slice(0, -1)}?page=records`, { waitUntil: 'commit' });
  await expect(page.getByText('No records yet')).toBeVisible();
});

test('the policy stops a request to another origin', async ({ page, umpire, faults }) => {
  const elsewhere = await serve();
  await umpire.visit();
  const violated = await page.evaluate((url) => {
    fetch(url).catch(() => {});
    return new Promise((resolve) => addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)));
  }, elsewhere.url);
  elsewhere.stop();
  expect(violated).toBe('connect-src');
  await page.close();
  faults.length = 0;
});

test('an update is offered and never forced, keeps the match, and works offline', async ({ page, context, site, umpire }, testInfo) => {
  await umpire.open(match('rowly-poly', OPENING, { id: 'one' }));
  await installed(page);
  const other = new Umpire(await context.newPage(), site.url);
  await other.visit('?match=one&page=scoreboard');

  site.folder = buildB(testInfo);
  site.edit = addToPages;
  await checkForUpdate(page);
  await expect(umpire.banner).toContainText('An update is ready');
  await umpire.tap('four');
  expect(await build(page)).toBe('A');

  await Promise.all([page.waitForEvent('load'), umpire.button('Update').click()]);
  await expect(umpire.pad.homeScore).toHaveText('20');
  expect([await build(page), await build(other.page)]).toEqual(['B', 'A']);
  await expect(other.button('Update')).toHaveCount(0);
  await other.page.getByRole('link', { name: /^Back/ }).click();
  await expect(other.button('Update')).toBeVisible();

  site.stop();
  await page.reload();
  await umpire.tap('six');
  expect(await build(page)).toBe('B');
  expect(await umpire.savedLogs()).toEqual([entries(`${OPENING},four,six`)]);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [fault, spoil] of [
  ['a missing file', (site) => site.broken.push('rowl-call_bg.wasm')],
  ['a file with the wrong bytes', (site) => appendFileSync(join(site.folder, 'start.js'), '// from another build')],
  ['the page of another build', (site) => appendFileSync(join(site.folder, 'index.html.txt'), '<!-- from another build -->')],
]) {
  test(`an update with ${fault} leaves the old build working`, async ({ page, site, umpire }, testInfo) => {
    await umpire.open(match('rowly-poly', OPENING));
    await installed(page);
    site.folder = buildB(testInfo);
    spoil(site);
    const state = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
      registration.update().catch(() => {});
      const worker = registration.installing ?? (await found);
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    });
    expect(state).toBe('redundant');
    site.stop();
    await page.reload();
    await umpire.tap('four');
    await expect(umpire.banner).toHaveCount(0);
    expect(await build(page)).toBe('A');
  });
}

test('the packed site, in a folder on a host that edits its pages, scores a match offline', async ({ page, context }, testInfo) => {
  const folder = testInfo.outputPath('unpacked');
  mkdirSync(folder, { recursive: true });
  execFileSync('bash', ['scripts/lib/archive', join(folder, 'site.tar.gz')], { cwd: ROOT });
  execFileSync('tar', ['-xzf', 'site.tar.gz'], { cwd: folder });
  const wasm = join(folder, 'rowl-call/rowl-call_bg.wasm');
  expect(brotliDecompressSync(readFileSync(`${wasm}.br`)).equals(readFileSync(wasm))).toBe(true);
  const site = await serve({ folder: join(folder, 'rowl-call'), base: '/rowl-call/' });
  site.edit = addToPages;
  const umpire = new Umpire(page, site.url);
  await umpire.home.visitInstalling();
  expect(await page.content()).toContain('<meta name="served"');
  await expect(umpire.home.readyOffline).toBeVisible();
  site.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await umpire.start('Quick INC');
  await umpire.tap(QUICK_WIN);
  await expect(umpire.sheet.verdict).toHaveText('Badgers won by 10 runs');
});

test('at the root of an origin that it shares, it leaves other projects’ pages, storage and caches alone', async ({ page }, testInfo) => {
  const site = await serve();
  const umpire = new Umpire(page, site.url);
  await page.goto(`${site.url}font/OFL.txt`);
  await page.evaluate(async () => {
    localStorage.setItem('theirs', 'kept');
    sessionStorage.setItem('theirs', 'kept');
    await (await caches.open('theirs')).put('/theirs/', new Response('kept'));
    await new Promise((resolve) => (indexedDB.open('theirs').onsuccess = resolve));
  });
  await umpire.start('Quick INC');
  await umpire.tap(QUICK_WIN);
  await installed(page);
  site.folder = buildB(testInfo);
  writeFileSync(join(site.folder, 'theirs.html'), 'Their page');
  await checkForUpdate(page);
  await Promise.all([page.waitForEvent('load'), umpire.button('Update').click()]);

  expect((await page.goto(`${site.url}theirs.html`)).fromServiceWorker()).toBe(false);
  const found = await page.evaluate(async () => ({
    texts: [localStorage.theirs, sessionStorage.theirs, await (await caches.match('/theirs/')).text()],
    names: [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await caches.keys()), ...(await indexedDB.databases()).map(({ name }) => name)],
  }));
  expect(found.texts).toEqual(['kept', 'kept', 'kept']);
  expect(found.names.filter((name) => !name.startsWith('rowl-call'))).toEqual(Array(4).fill('theirs'));
  site.stop();
});

test('the download has not grown past 1.4 MB by accident', () => {
  console.log(`The download is ${Math.round(downloadSize(DIST) / 1000)} kB.`);
  expect(downloadSize(DIST)).toBeGreaterThan(50_000);
  expect(downloadSize(DIST)).toBeLessThan(1_400_000);
});
