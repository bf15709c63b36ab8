// What an iPhone is known to do, played by stand-ins in Chromium.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, caseFile, match } from '../support/matches.js';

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
