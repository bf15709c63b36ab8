// What each kind of device is known to do about installing, saving and its screen.

import { readFileSync } from 'node:fs';

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, match } from '../support/matches.js';
import { ANDROID, MAC_CHROME, WINDOWS, browseOn, iPad, iPhone, installOn, macSafari, sharedNames, takeShared } from '../support/platforms.js';

for (const [name, device, steps] of [
  ['an iPhone', iPhone(26), 'tap Share, which may be under •••, then Add to Home Screen'],
  ['an iPad', iPad(17.4), 'Add to Home Screen'],
  ['a Mac', macSafari(18), 'File → Add to Dock'],
]) {
  test(`Safari on ${name} says how to install and that matches stay behind, and they are carried by paste`, async ({ page, context, umpire, otherPhone }) => {
    await browseOn(page, device);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await umpire.open(match('quick-inc', QUICK_WIN));
    await umpire.home.visitInstalling();
    await expect(page.getByText(steps)).toContainText('Safari erases');
    await expect(page.getByText('Matches scored here do not come along.')).toBeVisible();
    await umpire.button('Copy my matches').click();
    await expect(page.getByText('Copied.')).toBeVisible();

    await installOn(otherPhone.page, device);
    await otherPhone.visit();
    await expect(otherPhone.page.getByText('Scored in Safari before you installed?')).toBeVisible();
    await otherPhone.paste(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(otherPhone.page.getByRole('alert')).toContainText('1 match added');
  });
}

test('neither Chrome on a Mac nor an app on Android hears of Safari', async ({ page, umpire, otherPhone }) => {
  await browseOn(page, MAC_CHROME);
  await installOn(otherPhone.page, ANDROID);
  await Promise.all([umpire.home.visitInstalling(), otherPhone.home.visitInstalling()]);
  await expect(page.getByText('in your browser’s menu')).toBeVisible();
  for (const each of [umpire, otherPhone]) expect(await each.app.innerText()).not.toContain('Safari');
});

for (const [name, device] of [['an iPhone', iPhone(18.2)], ['an iPad', iPad(26)]]) {
  test(`the app on ${name} saves files through the share sheet, and claims no more than it knows`, async ({ page, umpire }) => {
    await installOn(page, device);
    await umpire.open(match('quick-inc', QUICK_WIN));
    await umpire.pad.saveFile('Save');
    expect((await takeShared(page)).name).toBe('Badgers v Otters.txt');

    await umpire.visit();
    for (const [sheet, said] of [
      [{ refusals: 1 }, 'The backup was not saved.'],
      [{}, 'A backup of 1 match went to the share sheet.'],
      [{ cancel: true }, 'The backup was not saved.'],
    ]) {
      await page.evaluate((sheet) => void Object.assign(window, sheet), sheet);
      await umpire.home.backUp();
      await expect(page.getByText(said)).toBeVisible();
    }
  });
}

for (const [name, device] of [['Android', ANDROID], ['Windows', WINDOWS], ['a Mac', macSafari(18)]]) {
  test(`the app on ${name} saves files by downloading them`, async ({ page, umpire }) => {
    await installOn(page, device);
    await umpire.open(match('quick-inc', QUICK_WIN));
    expect((await umpire.exported()).home).toBe('Badgers');
    await umpire.visit();
    const backup = await umpire.download(() => umpire.home.backUp());
    expect([JSON.parse(backup.text).matches.length, await sharedNames(page)]).toEqual([1, []]);
  });
}

test('a board’s link and a results link that open in Safari can be carried to the installed app', async ({ page, context, umpire, otherPhone }) => {
  await browseOn(page, iPhone(18.2));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const codes = JSON.parse(readFileSync(new URL('../formats/codes-v1/codes.json', import.meta.url), 'utf8'));
  await otherPhone.openCompetition(codes.competition);
  for (const [link, there] of [[codes.board, otherPhone.button(/^Start /)], [codes.results, otherPhone.page.getByText(codes.brings[0])]]) {
    await page.goto(umpire.url + link.slice(link.indexOf('#')));
    await page.getByText(link === codes.board ? 'To have this board there' : 'To have this code there').waitFor();
    await umpire.button('Copy the link').click();
    await expect(umpire.toast).toContainText('Copied.');
    await otherPhone.paste(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(there).toBeVisible();
  }
});

for (const [name, device, warnings] of [
  ['iOS 18.2', iPhone(18.2), 1],
  ['iOS 26', iPhone(26), 0],
  ['iPadOS 17.4', iPad(17.4), 1],
  ['iPadOS 18.4', iPad(18.4), 0],
  ['a Mac', macSafari(17.4), 0],
]) {
  test(`the app on ${name} ${warnings ? 'says once' : 'never says'} that its screen may lock`, async ({ page, umpire }) => {
    await installOn(page, device);
    await umpire.open(match('quick-inc'));
    await umpire.tap('in wheeler');
    await expect(page.getByText('Tap to start')).toBeVisible();
    await expect(page.getByText('screen may lock')).toHaveCount(warnings);
    await page.reload();
    await expect(page.getByText('Tap to start')).toBeVisible();
    await expect(page.getByText('screen may lock')).toHaveCount(0);
  });
}
