// The PDF that an installed app offers, in case its Print does nothing.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, caseFile, competitionCase, match } from '../support/matches.js';
import { openDrawn } from '../support/pdf.js';
import { ANDROID, iPhone, installOn, sharedNames, takeShared } from '../support/platforms.js';

async function sendAsPdf(organiser, pages) {
  await organiser.share();
  await organiser.dialog.getByRole('link', { name: pages }).click();
  await organiser.button('Print').click();
  await organiser.button('Send as a PDF').click();
  return openDrawn((await takeShared(organiser.page)).bytes);
}

test('a sheet is one PDF, in ink on white whatever the theme, with clear margins', async ({ page, umpire }) => {
  await installOn(page, iPhone(18.2));
  await page.emulateMedia({ colorScheme: 'dark' });
  await umpire.open(caseFile('inc-match-rowly-poly-1'));
  await umpire.pad.openSharing();
  await umpire.button('The sheet as a PDF').click();
  const { name, bytes } = await takeShared(page);
  const pdf = await openDrawn(bytes);
  expect([name, pdf.pages]).toEqual(['Red Lion v Crown sheet.pdf', 3]);
  expect(await pdf.ink(3)).toBeGreaterThan(0.01);
  expect(await pdf.ink(2)).toBeLessThan(0.2);
  expect(await pdf.ink(2, { top: 0.975 })).toBe(0);
  await expect(page.getByText('Making the PDF')).toHaveCount(0);
  expect(page.frames()).toHaveLength(1);
});

test('sixteen certificates all reach a share sheet that takes only ten files', async ({ page, organiser }) => {
  await installOn(page, ANDROID);
  await organiser.openCompetition(competitionCase('four-groups'));
  const pdf = await sendAsPdf(organiser, 'Certificates');
  expect(pdf.pages).toBe(16);
  expect(await pdf.ink(16, { left: 0.2, top: 0.35, right: 0.8, bottom: 0.65 })).toBeGreaterThan(0.01);
});

test('a cup’s wall chart branches to its final, though it was drawn on a phone', async ({ page, organiser }) => {
  await installOn(page, iPhone(26));
  await organiser.pick(competitionCase('byes'));
  const pdf = await sendAsPdf(organiser, /Wall chart/);
  expect(pdf.pages).toBe(1);
  expect(await pdf.ink(1, { left: 0.75, top: 0.15, bottom: 0.35 })).toBe(0);
  expect(await pdf.ink(1, { left: 0.75, top: 0.35, bottom: 0.55 })).toBeGreaterThan(0);
});

test('a drawing that outlasts its tap is kept for a second, and nothing is shared if drawing fails', async ({ page, umpire }) => {
  await installOn(page, iPhone(18.2));
  await umpire.open(match('quick-inc', QUICK_WIN));
  await page.evaluate(() => (window.refusals = 1));
  await umpire.sheet.share();
  await umpire.button('Result card').click();
  await umpire.button('Share now').click();
  expect((await takeShared(page)).name).toBe('Badgers v Otters.png');

  await page.evaluate(() => (HTMLCanvasElement.prototype.toBlob = (done) => done(null)));
  await umpire.button('The sheet as a PDF').click();
  await expect(umpire.dialog.getByText('could not draw')).toBeVisible();
  expect([await sharedNames(page), page.frames().length]).toEqual([[], 1]);
});

test('a PDF that the share sheet refuses twice is downloaded, even with a name that XML forbids', async ({ page, umpire }) => {
  await installOn(page, ANDROID);
  await umpire.open(match('quick-inc', QUICK_WIN, { home: '</p> & \uFFFF' }));
  await page.evaluate(() => (window.refusals = 2));
  await umpire.sheet.share();
  await umpire.button('The sheet as a PDF').click();
  const { bytes } = await umpire.download(() => umpire.button('Share now').click());
  expect((await openDrawn(bytes)).pages).toBe(1);
});

test('it is drawn with no signal', async ({ page, site, umpire }) => {
  await installOn(page, ANDROID);
  await umpire.home.cache();
  site.stop();
  // The browser's own cache must not stand in for the app's.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.sheet.share();
  await umpire.button('The sheet as a PDF').click();
  expect(await (await openDrawn((await takeShared(page)).bytes)).ink(1)).toBeGreaterThan(0.01);
});
