// What leaves a phone in a link, and what is left on it of a match that is deleted for good.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, match } from '../support/matches.js';

async function link(umpire) {
  const address = await umpire.pad.link();
  await umpire.button('Close', umpire.dialog).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
  return address;
}

test('one match of several is deleted for good, and its names are nowhere in storage', async ({ umpire }) => {
  for (const home of ['Ferrets', 'Hares', 'Moles', 'Stoats', 'Voles']) await umpire.open(match('quick-inc', QUICK_WIN, { home, away: 'Weasels' }));
  await umpire.start('Quick INC');
  await umpire.tap(QUICK_WIN);
  await umpire.visit();
  await expect(umpire.home.all).toHaveText('All 6 matches');
  for (const title of ['Hares v Weasels', 'Badgers v Otters']) await umpire.home.delete(title);
  expect(await umpire.everythingStored()).toMatch(/Badgers/);

  await umpire.home.openBin(2);
  await umpire.home.eraseFirst();
  await expect(umpire.button('Bring back')).toHaveCount(1);
  await expect.poll(() => umpire.everythingStored()).not.toMatch(/badgers|otters/i);
  await umpire.visit();
  await expect(umpire.home.all).toHaveText('All 4 matches');
  const stored = await umpire.everythingStored();
  expect([/badgers|otters/i.test(stored), stored.includes('Hares')]).toEqual([false, true]);
});

test('a link’s page says whether its match is new here, later or older, before it asks', async ({ umpire, otherPhone }) => {
  await umpire.start('Rowly Poly');
  await umpire.tap('in wheeler,in bludger,rowler grinner,four');
  const earlier = await link(umpire);
  await umpire.tap('six');
  const later = await link(umpire);

  for (const [address, standing, score] of [
    [earlier, 'It is new to this device.', '20'],
    [later, 'It is later than the copy on this device', '50'],
    [later, 'This device has it already', '50'],
    [earlier, 'It is older than the copy on this device', '50'],
  ]) {
    const before = await otherPhone.visit().then(() => otherPhone.savedLogs());
    await otherPhone.page.goto(address);
    await expect(otherPhone.page.getByText(standing)).toBeVisible();
    expect(await otherPhone.savedLogs()).toEqual(before);
    await otherPhone.button('Keep it').click();
    await expect(otherPhone.pad.homeScore).toHaveText(score);
  }
});

test('a match is handed over with its clock stopped, however late its link is opened', async ({ page, umpire, otherPhone }) => {
  const noon = Date.UTC(2027, 0, 9, 12);
  await page.clock.install({ time: noon - 60_000 });
  await umpire.start('Quick INC');
  await page.clock.pauseAt(noon);
  await umpire.tap('in wheeler,rowler grinner,four');
  await page.clock.runFor(20_000);
  const address = await umpire.pad.link();

  await otherPhone.page.clock.install({ time: noon + 3_600_000 });
  await otherPhone.page.goto(address);
  await otherPhone.button('Keep it').click();
  await otherPhone.pad.ready();
  await otherPhone.page.clock.runFor(10_000);
  await expect(otherPhone.pad.clock).toHaveText('2:40Paused');
});

test('a name that was changed is not in the match’s link, nor in its file', async ({ umpire, otherPhone }) => {
  await umpire.start('Quick INC');
  await umpire.tap('in wheeler');
  const form = await umpire.pad.openRename();
  await form.getByLabel('Home team', { exact: true }).fill('B');
  await umpire.button('Rename', form).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
  await otherPhone.page.goto(await link(umpire));
  await otherPhone.button('Keep it').click();
  await otherPhone.pad.ready();
  for (const text of [JSON.stringify(await umpire.exported()), await otherPhone.everythingStored()]) {
    expect([text.includes('Otters'), text.includes('Badgers')]).toEqual([true, false]);
  }
});
