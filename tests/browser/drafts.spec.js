// Nothing typed is lost by a reload or by a look elsewhere, and what has been used is not offered again.

import { expect, test } from '../support/fixtures.js';
import { OPENING, entries, match, playersCase } from '../support/matches.js';

const eleven = (side) => Array.from({ length: 11 }, (_, place) => `${side} ${'ABCDEFGHIJK'[place]}`);

const INTERRUPTIONS = {
  'a reload': (page) => page.reload(),
  'a look at the records': async (page, address) => {
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Records' }).click();
    await page.getByRole('heading', { name: 'Records' }).waitFor();
    await page.goto(address);
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`22 names, half a name and every choice on New match outlast ${name}`, async ({ page, umpire }) => {
    const { setup } = umpire;
    await umpire.visit('?page=new');
    for (const choice of ['Pocket Cricket', 'Ashes', 'Away']) await setup.choose(choice);
    await page.getByLabel('Home team').fill('Tigers');
    await setup.openPeople();
    await page.getByLabel('Players for Tigers').fill(eleven('Tiger').join('\n'));
    await page.getByLabel('Players for Away').fill(eleven('Oldie').join('\n'));
    await page.getByLabel('Players for Away').fill('Twel');
    await page.getByLabel('Umpire').fill('Gran');
    await interrupt(page, page.url());
    await expect.poll(() => setup.lineUp()).toEqual([...eleven('Tiger'), ...eleven('Oldie')]);
    await expect(page.getByLabel('Players for Away')).toHaveValue('Twel');
    await page.getByLabel('Players for Away').clear();
    await setup.done();
    await umpire.button('Start match').click();
    expect(await umpire.exported()).toMatchObject({ format: 'ashes', home: 'Tigers', first: 'away', people: { umpire: 'Gran' } });
    await umpire.visit('?page=new');
    await expect(page.getByLabel('Home team')).toHaveValue('');
    await expect(setup.rosters).toHaveText([/Add players/, /Add players/]);
  });

  test(`a new competition outlasts ${name}`, async ({ page, organiser }) => {
    await organiser.setup.competition('Otters\nVoles', 'Knock-out');
    await page.getByLabel('Add names').fill('Har');
    await organiser.setup.openHouseRules();
    await page.getByLabel('Seconds a leg').fill('90');
    await interrupt(page, page.url());
    await organiser.setup.done();
    await expect(page.getByLabel('Add names')).toHaveValue('Har');
    await organiser.button('Make the fixtures').click();
    await expect(page).not.toHaveURL(/new-competition/);
    const saved = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.startsWith('rowl-call:competition:'))[1]);
    expect(saved).toMatch(/Otters.*Voles.*Har/s);
    expect(JSON.parse(saved).house_rules).toEqual({ leg_seconds: 90 });
    await organiser.visit('?page=new-competition');
    await expect(organiser.setup.controls).toHaveCount(3);
  });

  test(`a pasted link outlasts ${name}`, async ({ page, umpire }) => {
    const text = JSON.stringify(match('rowly-poly', OPENING));
    await umpire.visit('?dialog=paste');
    await umpire.dialog.getByRole('textbox').fill(text);
    await interrupt(page, page.url());
    await umpire.button('Open it').click();
    await umpire.pad.ready();
    await umpire.visit('?dialog=paste');
    await expect(umpire.dialog.getByRole('textbox')).toHaveValue('');
  });
}

test('pieces that were swapped by hand outlast a reload', async ({ page, umpire }) => {
  await umpire.visit('?page=new');
  await umpire.setup.openPeople();
  await expect(page.getByLabel('Players for Home')).toBeFocused();
  await page.keyboard.type('Maya\nTom');
  await umpire.setup.show('Pieces');
  const { hands } = umpire.setup;
  await expect(hands).toHaveCount(2);
  const dealt = await hands.allTextContents();
  for (const hand of await hands.all()) await hand.getByRole('button').first().click();
  await expect(hands.first()).not.toHaveText(dealt[0]);
  const swapped = await hands.allTextContents();
  await page.reload();
  await umpire.setup.show('Pieces');
  await expect(hands).toHaveText(swapped);
});

test('a note, a new name and a change of line-up wait in their match until they are used or cancelled', async ({ page, umpire }) => {
  await umpire.open(playersCase('rowly-poly', { log: entries(OPENING) }));
  for (const [open, box, button, after] of [
    [() => umpire.pad.power('Add a note'), () => umpire.dialog.getByLabel('Note'), 'Record it', ''],
    [() => umpire.pad.openPlayers(), () => umpire.dialog.getByLabel(/^Players for/).first(), 'Cancel', ''],
    [() => umpire.pad.openRename(), () => umpire.dialog.getByLabel('Home team'), 'Rename', 'Typed'],
  ]) {
    await open();
    await box().fill('Typed');
    await page.reload();
    await expect(box()).toHaveValue('Typed');
    await umpire.button(button).click();
    await umpire.dialog.waitFor({ state: 'hidden' });
    await open();
    await expect(box()).toHaveValue(after);
    await umpire.button('Close').click();
  }
  expect(await page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.includes('draft')))).toEqual([]);
});
