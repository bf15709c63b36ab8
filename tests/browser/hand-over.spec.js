import jsQR from 'jsqr';
import { PNG } from 'pngjs';

import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, entries, match } from '../support/matches.js';

async function link(umpire) {
  const address = await umpire.pad.link();
  await umpire.button('Close', umpire.dialog).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
  return address;
}

test('a match goes to another phone and comes back with its undo, its correction and its pause', async ({ umpire, otherPhone }) => {
  await umpire.open(match('bang-bang-crumble', OPENING));
  await umpire.tap('four,six');
  const first = await link(umpire);
  await otherPhone.paste(`Your turn:\n${first.slice(0, 90)}\n${first.slice(90)}.\nThanks!`);
  await otherPhone.page.getByTestId('undo').click();
  await otherPhone.tap('dot');
  await otherPhone.pad.clock.click();

  await umpire.paste(await link(otherPhone));
  await expect(umpire.toast).toContainText('brought up to date');
  await expect(umpire.pad.clock).toContainText('Paused');
  await umpire.paste(first);
  await expect(umpire.toast).toContainText('older copy, so nothing has changed');
  expect(await umpire.savedLogs()).toEqual([entries(`${OPENING},four,dot`)]);
});

for (const [answer, kept] of [['The one that was here', ['shout-out home']], ['The one that arrived', ['adjust home 1']], ['both', ['adjust home 1', 'shout-out home']]]) {
  test(`when both phones changed it, the umpire sees where they part and keeps ${answer.toLowerCase()}`, async ({ page, umpire, otherPhone }) => {
    await umpire.open(match('quick-inc', QUICK_WIN));
    await otherPhone.open(await umpire.exported());
    await umpire.tap('shout-out home');
    await otherPhone.pad.power('Adjust a score');
    await otherPhone.dialog.getByLabel('Runs').fill('1');
    await otherPhone.dialog.getByLabel('Runs').press('Enter');
    await otherPhone.dialog.waitFor({ state: 'hidden' });

    await umpire.pick(await otherPhone.exported());
    await expect(page.getByRole('region', { name: 'The one that was here' })).toContainText('Otters won by 40 runsFrom there: 1 entry: Shout Out');
    await expect(page.getByRole('region', { name: 'The one that arrived' })).toContainText('Badgers won by 11 runs');
    await (answer === 'both' ? umpire.button('Keep both') : page.getByRole('region', { name: answer }).getByRole('button')).click();
    expect((await umpire.savedLogs()).map((log) => log.at(-1)).sort()).toEqual(kept);

    await umpire.visit();
    if (answer !== 'both') await umpire.home.openSettings();
    await expect(answer === 'both' ? umpire.link('2 versions').first() : umpire.home.bin(1)).toBeVisible();
    await umpire.visit('?page=records');
    await expect(umpire.records.rivalries).toHaveText(/ahead by 11–0$/);
  });
}

test.describe('on a phone’s own pixels', () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 390, height: 844 } });

  test('a short match’s QR code is its link, in the dark theme too, and Messages will not cut that', async ({ page, umpire }) => {
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    const whole = caseFile('inc-match-rowly-poly-1');
    await umpire.open({ ...whole, log: whole.log.slice(0, 100) });
    await umpire.pad.openSharing();
    const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
    const address = await umpire.offeredLink();
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(address);
    expect(address).not.toMatch(/\w{302}/);
  });
});

test('a pasted link that is cut short says so, and a pasted file opens', async ({ page, umpire, otherPhone }) => {
  await otherPhone.open(match('ashes', 'fast,four'));
  await umpire.paste((await link(otherPhone)).slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('incomplete or damaged');
  await umpire.paste(JSON.stringify(await otherPhone.exported(), null, 2));
  await expect(umpire.pad.homeScore).toHaveText('4/0');
});

test('a backup that is cut short offers its whole matches', async ({ page, umpire }) => {
  const matches = ['one', 'two', 'three'].map((id) => match('quick-inc', QUICK_WIN, { id }));
  await umpire.pick(JSON.stringify({ version: 1, matches }).slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  expect(await umpire.saves()).toEqual({});
  await umpire.button('Add its 2 whole matches').click();
  await expect(umpire.home.rows).toHaveCount(2);
});

test('a backup of 2,001 matches is read', async ({ page, umpire }) => {
  await umpire.pick({ version: 1, matches: Array.from({ length: 2001 }, (_, index) => match('solo', 'fast', { id: `m${index}` })) });
  await expect(page.getByRole('alert')).toContainText('2001 matches added', { timeout: 60_000 });
});
