// A first visit that goes wrong, and passing the app on.

import { readFileSync } from 'node:fs';

import jsQR from 'jsqr';
import { PNG } from 'pngjs';

import { expect, test } from '../support/fixtures.js';

const INVITATION = 'score with no signal';

for (const [fault, spoil, cause] of [
  ['lacks a file', (site) => site.broken.push('scanner.js'), 'did not send its file scanner.js'],
  ['lacks the service worker', (site) => site.broken.push('sw.js'), 'did not send its file sw.js'],
  ['changes the pictures', (site) => (site.edit = (body, type) => (type === 'image/png' ? body.subarray(1) : body)), /\.png has been changed/],
]) {
  test(`on a host that ${fault}, it says why it is not ready offline, and can try again`, async ({ page, site, umpire }) => {
    spoil(site);
    await umpire.home.visitInstalling();
    await expect(page.getByRole('status').filter({ hasText: 'Not ready offline' })).toContainText(cause);
    await expect(page.getByText(INVITATION)).toHaveCount(0);
    Object.assign(site, { broken: [], edit: (body) => body });
    await umpire.button('Try again').click();
    await expect(umpire.home.readyOffline).toBeVisible();
    await expect(page.getByText(INVITATION)).toBeVisible();
  });
}

for (const [where, isSecure, cause] of [
  ['over plain HTTP', false, 'only from an HTTPS address'],
  ['in a window with no service worker', true, 'Private windows'],
]) {
  test(`${where} it scores, and says why it is not ready offline`, async ({ page, umpire }) => {
    await page.addInitScript((isSecure) => {
      delete Navigator.prototype.serviceWorker;
      Object.defineProperty(window, 'isSecureContext', { value: isSecure });
    }, isSecure);
    await umpire.home.visitInstalling();
    await expect(page.getByRole('status').filter({ hasText: 'Not ready offline' })).toContainText(cause);
    await expect(page.getByText(INVITATION)).toHaveCount(0);
    await umpire.start('Quick INC');
  });
}

for (const [browser, imitate, cause] of [
  ['in Lockdown Mode', () => delete window.WebAssembly, 'Lockdown Mode'],
  ['that is too old', () => (CSS.supports = () => false), 'too old'],
  ['like Safari 16.3', () => delete window.OffscreenCanvas, 'too old'],
]) {
  test(`a browser ${browser} is told so, with the version that is needed`, async ({ page, site, faults }) => {
    await page.addInitScript(imitate);
    await page.goto(site.url);
    const said = await page.evaluate(() => document.body.innerText);
    expect(said).toContain(cause);
    expect(said).toContain('Safari 16.4');
    expect(said).not.toMatch(/saved|New match|Setting out/);
    expect(faults).toEqual([]);
  });
}

for (const file of ['rowl-call_bg.wasm', 'rowl-call.js']) {
  test(`a first visit that loses ${file} says so, and can try again`, async ({ page, site, umpire }) => {
    site.broken.push(file);
    await page.goto(site.url);
    await expect(page.getByText('did not finish downloading')).toBeVisible();
    expect(await page.evaluate(() => document.body.innerText)).not.toMatch(/saved|too old/);
    site.broken.length = 0;
    await umpire.button('Try again').click();
    await expect(umpire.home.drawn).toBeVisible();
  });
}

test('the app shows a code of its own address, whatever address it was opened at', async ({ site, umpire }) => {
  await umpire.visit('?from=somewhere#else');
  await umpire.home.passOn();
  const { data, width, height } = PNG.sync.read(await umpire.qrCode.screenshot());
  expect(jsQR(data, width, height).data).toBe(site.url);
  await expect(umpire.dialog.getByRole('textbox')).toHaveValue(site.url);
  await expect(umpire.dialog).toContainText('works only on this device');
});

test('the libraries’ licences are linked from the start page, and open offline', async ({ page, context, site, umpire }) => {
  await umpire.home.visitInstalling();
  await expect(umpire.home.readyOffline).toBeVisible();
  site.stop();
  const [licences] = await Promise.all([context.waitForEvent('page'), page.getByRole('link', { name: 'Open-source licences' }).click()]);
  const [, version] = readFileSync(new URL('../../Cargo.lock', import.meta.url), 'utf8').match(/name = "rxing"\nversion = "(.*)"/);
  const rxing = licences.getByRole('group').filter({ hasText: `rxing ${version}` });
  await rxing.getByText(`rxing ${version}`).click();
  await expect(rxing).toContainText('Apache License', { useInnerText: true });
});
