import { readFileSync } from 'node:fs';

import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';

import { LAUNCH, PHONE } from '../support/browser.js';
import { codeOn, installCamera, writeVideo } from '../support/camera.js';
import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, caseFile, match } from '../support/matches.js';
import { LOADS_APART } from '../support/size.js';
import { Umpire } from '../support/umpire.js';

test.use({ deviceScaleFactor: 3 });

/** It holds https://example.org/. */
const FOREIGN_CODE = readFileSync(new URL('../faults/foreign-code.png', import.meta.url), 'base64');

test('Chromium’s camera reads a long match from several codes, blurred and tilted', async ({ page, context, site, umpire }, testInfo) => {
  const file = caseFile('inc-match-rowly-poly-1');
  await page.clock.install();
  await umpire.open(file);
  await umpire.pad.openSharing();
  await page.clock.pauseAt(Date.now() + 60_000);
  const count = Number((await umpire.dialog.getByText(/^Code \d/).textContent()).match(/of (\d)/)[1]);
  const pictures = [];
  while (pictures.length < count) pictures.push(await codeOn(page).finally(() => page.clock.runFor(900)));
  const video = testInfo.outputPath('camera.y4m');
  await writeVideo(video, await context.browser().newPage({ isMobile: false, deviceScaleFactor: 1 }), pictures);

  const camera = ['--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${video}`];
  const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, ...camera] });
  try {
    const other = new Umpire(await browser.newPage(PHONE), site.url);
    await other.visit('?dialog=scan');
    await other.button('Keep it').click();
    expect([count > 1, (await other.exported()).log]).toEqual([true, file.log]);
  } finally {
    await browser.close();
  }
});

test('without a camera it says so, and a photo will do', async ({ umpire, otherPhone }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.pad.openSharing();
  const photo = (buffer) => otherPhone.home.scanPhoto(buffer);
  await otherPhone.page.addInitScript(() => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'))));
  await otherPhone.visit('?dialog=scan');
  await expect(otherPhone.dialog).toContainText('The camera was refused');
  await photo(Buffer.from('no picture'));
  await expect(otherPhone.dialog).toContainText('No code could be read');
  await photo(await umpire.qrCode.screenshot());
  await expect(otherPhone.sheet.standing).toHaveText('Badgers won by 10 runs');
});

test('a code that is not ours is not followed, and a first match does not load the reader', async ({ page, umpire }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(installCamera);
  await umpire.start('Quick INC');
  expect(fetched.filter((address) => LOADS_APART.test(address))).toEqual([]);
  await umpire.visit('?dialog=scan');
  await page.evaluate((code) => window.hold(code), FOREIGN_CODE);
  await expect(umpire.dialog).toContainText('not a Rowl Call code');
  await expect(page).toHaveURL(/dialog=scan$/);
});

test('a link that Android shares with the installed app is opened, and other words are not', async ({ page, umpire, otherPhone }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.pad.openSharing();
  const link = await umpire.offeredLink();
  const { share_target: target } = await page.evaluate(async () => (await fetch('manifest.webmanifest')).json());
  await otherPhone.visit(`?${new URLSearchParams({ [target.params.text]: `Our match: ${link} Well played!` })}`);
  await expect(otherPhone.button('Keep it')).toBeVisible();
  await otherPhone.visit(`?${new URLSearchParams({ [target.params.url]: 'https://example.org/' })}`);
  await expect(otherPhone.dialog).toContainText('Paste a link');
});

const hold = (page, ...pictures) => page.evaluate((pictures) => window.hold(...pictures), pictures);

async function matchCode(umpire) {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.pad.openSharing();
  return codeOn(umpire.page);
}

test('the code is black on white under forced dark mode, and one that is inverted is read', async ({ page, context, umpire, otherPhone }) => {
  const usual = await matchCode(umpire);
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const middleRow = (png) => {
    const { data, width, height } = PNG.sync.read(Buffer.from(png, 'base64'));
    return [...data.subarray(4 * width * (height >> 1)).subarray(0, 4 * width)].slice(40, -40);
  };
  expect(middleRow(await codeOn(page))).toEqual(middleRow(usual));

  await umpire.qrCode.evaluate((code) => (code.style.filter = 'invert(1)'));
  await otherPhone.page.addInitScript(installCamera);
  await otherPhone.visit('?dialog=scan');
  await hold(otherPhone.page, await codeOn(page));
  await expect(otherPhone.button('Keep it')).toBeVisible();
});

test('Scan goes on after the camera has stopped, and past a code that lies at the edge', async ({ umpire, otherPhone }) => {
  const code = await matchCode(umpire);
  const { page } = otherPhone;
  await page.addInitScript(installCamera);
  await otherPhone.visit('?dialog=scan');
  await page.waitForFunction(() => window.cameras[0]?.getTracks().map((track) => track.stop()));
  await hold(page, undefined, FOREIGN_CODE);
  await expect(otherPhone.dialog).toContainText('not a Rowl Call code');
  await hold(page, code, FOREIGN_CODE);
  await expect(otherPhone.button('Keep it')).toBeVisible();
});

test('two codes that lie in view together are each taken once', async ({ page, organiser }) => {
  const codes = JSON.parse(readFileSync(new URL('../formats/codes-v1/codes.json', import.meta.url), 'utf8'));
  await page.addInitScript(installCamera);
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  await organiser.openCompetition(codes.competition);
  await page.goto(organiser.url + codes.board.slice(codes.board.indexOf('#')));
  await organiser.button(/^Start /).click();
  await organiser.tap(QUICK_WIN);
  await page.getByRole('link', { name: 'Hand in, play on' }).click();
  const results = await codeOn(page);
  await organiser.visit('?dialog=scan');
  await hold(page, results, FOREIGN_CODE);
  await expect(organiser.home.scanned).toHaveCount(1);
  await page.waitForTimeout(2000);
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test('Scan works when it is closed and opened again while the camera is starting', async ({ umpire, otherPhone }) => {
  const code = await matchCode(umpire);
  const { page } = otherPhone;
  await page.addInitScript(installCamera);
  await otherPhone.visit();
  await page.evaluate(() => {
    const grant = navigator.mediaDevices.getUserMedia;
    window.asked = [];
    navigator.mediaDevices.getUserMedia = () => new Promise((granted) => window.asked.push(() => granted(grant())));
  });
  await otherPhone.home.scan();
  await otherPhone.button('Close', otherPhone.dialog).click();
  await otherPhone.dialog.waitFor({ state: 'hidden' });
  await otherPhone.home.scan();
  await page.waitForFunction(() => window.asked.length === 2);
  await page.evaluate(() => window.asked.reverse().forEach((grant) => grant()));
  await hold(page, code);
  await expect(otherPhone.button('Keep it')).toBeVisible();
  expect(await page.evaluate(() => window.cameras.map((stream) => stream.active))).toEqual([false, false]);
});
