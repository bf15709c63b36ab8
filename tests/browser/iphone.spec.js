// What an iPhone is known to do, played by stand-ins in Chromium.

import { readFileSync } from 'node:fs';

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, caseFile, competitionCase, match } from '../support/matches.js';

test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1' });

/** An app on the home screen, whose share sheet refuses JSON and can be cancelled. */
const installed = () => {
  navigator.standalone = true;
  window.shared = [];
  navigator.canShare = ({ files = [] }) => files.every((file) => /\.(txt|png|pdf)$/.test(file.name));
  navigator.share = async ({ files }) => {
    if (window.cancel) throw new DOMException('closed', 'AbortError');
    window.shared.push(...files);
  };
};
const sharedNames = (page) => expect.poll(() => page.evaluate(() => window.shared.map((file) => file.name)));

test('Safari says how to install and that matches stay behind, and they are carried by paste', async ({ page, context, umpire, otherPhone }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.visit();
  await expect(page.getByText(/in Safari tap Share, then Add to Home Screen/)).toBeVisible();
  await expect(page.getByText('Matches scored here do not come along.')).toBeVisible();
  await umpire.button('Copy my matches').click();
  await expect(page.locator('.toast')).toContainText('Copied.');
  await otherPhone.paste(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(otherPhone.page.getByRole('alert')).toContainText('1 match added');
});

test('the installed app saves files through the share sheet, and claims no more than it knows', async ({ page, umpire }) => {
  await page.addInitScript(installed);
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.saveFile('Save');
  await sharedNames(page).toEqual(['Badgers v Otters.txt']);

  await umpire.visit();
  await umpire.folded('Back up all');
  await expect(page.locator('.toast')).toHaveText('A backup of 1 match went to the share sheet.');
  await page.evaluate(() => (window.cancel = true));
  await umpire.folded('Back up all');
  await expect(page.locator('.toast')).toHaveText('The backup was not saved.');
});

test('the sheet reaches paper without print(), as a picture of each page', async ({ page, umpire }) => {
  await page.addInitScript(installed);
  await umpire.open(caseFile('inc-match-rowly-poly-1'));
  await umpire.menu('Share or hand over');
  await umpire.button('The sheet as pictures').click();
  await sharedNames(page).toEqual([1, 2, 3].map((number) => `Red Lion v Crown sheet ${number}.png`));
  const inked = await page.evaluate(async () => {
    const picture = await createImageBitmap(window.shared[2]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer);
    return pixels.filter((pixel) => pixel !== 0xffffffff).length / pixels.length;
  });
  expect(inked).toBeGreaterThan(0.03);
  expect(inked).toBeLessThan(0.5);
});

test('pictures that outlast their tap are kept for a second, and none is shared if drawing fails', async ({ page, umpire }) => {
  await page.addInitScript(installed);
  await umpire.open(match('quick-inc', QUICK_WIN));
  await page.evaluate(() => {
    const { share } = navigator;
    navigator.share = async () => {
      navigator.share = share;
      throw new DOMException('too late', 'NotAllowedError');
    };
  });
  await umpire.button('Share').click();
  await umpire.button('Result card').click();
  await umpire.button('Share now').click();
  await sharedNames(page).toEqual(['Badgers v Otters.png']);

  await page.evaluate(() => (HTMLCanvasElement.prototype.toBlob = (done) => done(null)));
  await umpire.button('The sheet as pictures').click();
  await expect(page.locator('.toast')).toContainText('could not draw');
  await sharedNames(page).toHaveLength(1);
});

test('certificates reach paper without print() too', async ({ page, organiser }) => {
  await page.addInitScript(installed);
  await page.addInitScript(() => (window.print = () => {}));
  await organiser.openCompetition(competitionCase('third-place'));
  await page.getByRole('link', { name: 'Certificates' }).click();
  await organiser.button('Print').click();
  await organiser.button('Send as pictures').click();
  await sharedNames(page).toHaveLength(await page.locator('.certificate').count());
});

test('a board’s link and a results link that open in Safari can be carried to the installed app', async ({ page, context, umpire, otherPhone }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const codes = JSON.parse(readFileSync(new URL('../formats/codes-v1/codes.json', import.meta.url), 'utf8'));
  await otherPhone.openCompetition(codes.competition);
  for (const [link, there] of [[codes.board, otherPhone.button(/^Start /)], [codes.results, otherPhone.page.getByText(codes.brings[0])]]) {
    await page.goto(umpire.url + link.slice(link.indexOf('#')));
    await page.getByText(link === codes.board ? 'To have this board there' : 'To have this code there').waitFor();
    await umpire.button('Copy the link').click();
    await expect(page.locator('.toast')).toContainText('Copied.');
    await otherPhone.paste(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(there).toBeVisible();
  }
});

test('an installed app that cannot keep its screen on says so once, before the clock starts', async ({ page, umpire }) => {
  await page.addInitScript(installed);
  await umpire.open(match('quick-inc'));
  await umpire.tap('in wheeler');
  await expect(page.locator('.toast')).toContainText('screen may lock');
  await page.reload();
  await expect(page.locator('.clock')).toContainText('Tap to start');
  await expect(page.locator('.toast')).toHaveCount(0);
});
