// Taking names: a club's newcomers, a competition's teams and a match's line-ups.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, match } from '../support/matches.js';
import { print } from '../support/pdf.js';

async function startClub(organiser, members) {
  await organiser.startClub(members);
  return organiser.page.getByLabel('A newcomer’s name');
}

test('pasted newcomers are each a member, and one who is only typed is in the next round', async ({ organiser }) => {
  const box = await startClub(organiser, ['Ann', 'Bob']);
  await box.fill('Cy\nDi\nEd');
  await expect(organiser.register.getByRole('checkbox')).toHaveCount(5);
  await box.fill('Flo');
  await organiser.nextRound.click();
  await expect(organiser.boards).toHaveCount(3);
  expect((await organiser.file()).teams).toEqual(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']);
});

test('newcomers who do not all fit, or cannot be told apart, stay in the box and hold up the round', async ({ page, organiser }) => {
  const box = await startClub(organiser, Array.from({ length: 62 }, (_, place) => `Member ${place}`));
  await box.fill('Cy\nDi\nEd');
  await organiser.nextRound.click();
  await expect(page.getByText('That is 3 newcomers, and the club has room for only 2 more.')).toBeVisible();
  await expect(box).toHaveValue('Cy\nDi\nEd');
  await box.fill('Okafor, Maya\nReed, Tom');
  await organiser.nextRound.click();
  await expect(page.getByText('Say where the names are in that list.')).toBeVisible();
  await expect(organiser.boards).toHaveCount(0);
  await organiser.button(/^Each line is one name/).click();
  await expect(box).toHaveValue('');
  expect((await organiser.file()).teams.slice(62)).toEqual(['Okafor, Maya', 'Reed, Tom']);
});

test('Enter in a team’s name never makes the fixtures', async ({ page, organiser }) => {
  await organiser.setup.competition('Otters\nVoles');
  await page.getByLabel('Team 2', { exact: true }).press('Enter');
  await expect(page.getByLabel('Add names')).toBeFocused();
  await page.keyboard.type('Hares\n');
  await expect(page.getByLabel('Team 3', { exact: true })).toHaveValue('Hares');
});

test('a club’s form speaks of members, and never of teams or sides', async ({ page, organiser }) => {
  await organiser.setup.competition('Ann\nBob\nann', null, 'A club');
  await expect(page.getByRole('alert')).toContainText('Each member needs a different one.');
  expect(await organiser.main.ariaSnapshot()).not.toMatch(/\bteams?\b/i);
  await organiser.button(/keep one/).click();
  await organiser.button('Remove member 2').click();
  await organiser.button('Start the club').click();
  await expect(page.getByRole('alert')).toHaveText('A club needs at least 2 members.');
});

async function newMatch(umpire, game = 'It’s Not Cricket!') {
  await umpire.visit('?page=new');
  await umpire.setup.choose(game);
  await umpire.setup.openPeople();
}

const savedNames = async (umpire, side) => (await umpire.exported()).line_ups[side].map(({ name }) => name);

test('a line-up asks about a list, is cleared in one step, and counts what is only typed', async ({ page, umpire }) => {
  await newMatch(umpire, 'Pocket Cricket');
  await expect(page.getByLabel(/captain|partner|Home player/)).toHaveCount(0);
  await page.getByLabel('Players for Home').fill('Maya\tOkafor\nTom\tReed');
  await umpire.button('Done').click();
  await expect(umpire.dialog.getByRole('alert')).toHaveText('Say where the names are in that list.');
  await umpire.button('Close').click();
  await umpire.button('Start match').click();
  await expect(page.getByRole('alert')).toHaveText('Say where the names are in that list.');
  await umpire.setup.openPeople();
  await umpire.button(/^Each line is one name/).click();
  await page.getByLabel('Player 2 for Home').press('Enter');
  await umpire.button('Clear this side').click();
  await expect.poll(() => umpire.setup.lineUp('Home')).toEqual([]);
  await umpire.button('Undo').click();
  await page.getByLabel('Players for Home').fill('Ali');
  await umpire.button('Close').click();
  await umpire.button('Start match').click();
  await page.getByTestId('undo').waitFor();
  expect(await savedNames(umpire, 'home')).toEqual(['Maya Okafor', 'Tom Reed', 'Ali']);
});

test('two Sams are asked about, and a mix keeps both', async ({ page, umpire }) => {
  await newMatch(umpire);
  await page.getByLabel('Players for Home').fill('Sam\nJo\nSam');
  await umpire.button('Yes, one person', page.getByRole('group', { name: 'Sam is on this side twice' })).click();
  await page.getByLabel('Players for Away').fill('Sam\nAl');
  await expect(page.getByRole('group', { name: 'Sam is on both sides' })).toBeVisible();
  await umpire.button('Done').click();
  await expect(umpire.dialog.getByRole('alert')).toHaveText('Say whether Sam is one person.');
  await umpire.button('Mix the teams').click();
  await umpire.button('No: call one Sam 2').click();
  await expect.poll(async () => (await umpire.setup.lineUp()).toSorted()).toEqual(['Al', 'Jo', 'Sam', 'Sam 2']);
  await umpire.setup.show('Pieces');
  await expect(umpire.button('Grinner')).toHaveCount(2);
  await expect(umpire.button('Cruiser')).toHaveCount(0);
  await umpire.setup.done();
  await page.getByRole('radio', { name: 'Rowly Poly' }).check();
  await umpire.button('Pieces').click();
  await expect(umpire.button('Cruiser')).toHaveCount(2);
});

test('a team’s people go and come back with its name', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN, { line_ups: { home: ['Maya', 'Tom'], away: ['Gran'] } }));
  await umpire.visit('?page=new');
  const team = page.getByLabel('Home team', { exact: true });
  await team.fill('Badgers');
  await umpire.setup.openPeople();
  await page.getByLabel('Players for Badgers').fill('Ali\n');
  for (const [name, people] of [['Otters', ['Gran']], ['Stoats', []], ['Badgers', ['Maya', 'Tom', 'Ali']]]) {
    await umpire.setup.done();
    await team.fill(name);
    await umpire.setup.openPeople();
    await page.getByLabel(`Players for ${name}`).waitFor();
    expect(await umpire.setup.lineUp(name)).toEqual(people);
  }
});

test('a change of line-up shows first whose figures would move, and an old match keeps its partner', async ({ umpire }) => {
  const people = { home_partner: 'Aunt Jo' };
  await umpire.open(match('standard', 'fast,four', { version: 3, take_turns: true, people, line_ups: { away: ['Kit', 'Bo', 'Sol'] } }));
  await umpire.pad.openRename();
  await expect(umpire.dialog.getByLabel(/partner|Home player/)).toHaveValue('Aunt Jo');
  await umpire.button('Close').click();
  await umpire.pad.openPlayers();
  await umpire.button('Remove player 1').click();
  await expect(umpire.button('Save the line-ups')).toBeVisible();
  await umpire.dialog.getByLabel('Players for Otters').fill('Zoe');
  await expect(umpire.dialog.getByText(/would have/)).toHaveText([
    'Sol has 0 for 4 off 1, and would have no figures.',
    'Zoe has no figures, and would have 0 for 4 off 1.',
  ]);
  await umpire.button('Save, and move the figures').click();
  await umpire.dialog.waitFor({ state: 'hidden' });
  expect(await savedNames(umpire, 'away')).toEqual(['Bo', 'Sol', 'Zoe']);
  expect((await umpire.exported()).people).toEqual(people);
});

test('on a phone the pad calls people by whole words, and paper has their whole names', async ({ page, umpire }) => {
  const line_ups = { home: ['Aunt Josephine', 'Grandpa Christopher', 'Grandma'], away: ['Imogen Featherstone'] };
  await umpire.open(match('standard', 'fast,four,fast', { version: 3, take_turns: true, line_ups }));
  const isWhole = (box) => box.scrollWidth <= box.clientWidth;
  for (const words of [/^Aunt Josephine faces/, /^Grandpa/, /Aunt Josephine, yellow or blue/]) {
    expect(await umpire.pad.shown(words).evaluate(isWhole), String(words)).toBe(true);
  }
  await expect(umpire.pad.whole).not.toContainText(/…|Christopher/);
  await expect(await umpire.pad.details()).toContainText('Imogen');
  await umpire.button('Close').click();
  await umpire.tap('four,clean-bowled');
  const [{ text }] = await print(page, 'A4');
  expect(text).toMatch(/b Imogen Featherstone.*Grandpa Christopher.*1-8 \(Aunt Josephine/);
});
