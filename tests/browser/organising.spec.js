// A competition in real life: two phones, two tabs, late matches, late teams and pasted lists.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase, faultFile } from '../support/matches.js';
import { Organiser } from '../support/organiser.js';
import { print } from '../support/pdf.js';

const PAIR = ['Badgers', 'Otters'];

test('two phones’ results combine, one difference is asked about, and any change can be taken back', async ({ page, organiser, otherPhone }) => {
  await organiser.create('Badgers, Otters, Stoats, Voles');
  await otherPhone.openCompetition(await organiser.file());
  await organiser.enter({ Badgers: 2, Voles: 1 });
  await otherPhone.enter({ Otters: 4, Stoats: 3 });
  await organiser.openCompetition(await otherPhone.file());
  await expect(organiser.headline).toContainText('2 of 6 matches played');
  await expect(organiser.questions).toHaveCount(0);

  await otherPhone.enter({ Badgers: 1, Voles: 9 });
  await organiser.openCompetition(await otherPhone.file());
  await expect(page.getByRole('region', { name: 'Badgers v Voles has two results' })).toContainText('Badgers 2 beat Voles 1');
  await organiser.button('Choose: Voles 9 beat Badgers 1').click();
  await otherPhone.openCompetition(await organiser.file());
  expect(await otherPhone.table()).toEqual(['1 Voles 2', '2 Otters 2', '3 Stoats 0', '4 Badgers 0']);

  await otherPhone.openHistory();
  await otherPhone.button('Use again: Badgers 2 beat Voles 1').click();
  await otherPhone.button('Take back: Otters 4 beat Stoats 3').click();
  await expect(otherPhone.history.getByRole('listitem').filter({ hasText: 'Otters 4' })).toContainText(/\d\d:\d\d · Taken back/);
  await otherPhone.tab('Table');
  await expect.poll(() => otherPhone.table()).toEqual(['1 Badgers 2', '2 Otters 0', '2 Stoats 0', '4 Voles 0']);
});

test('two tabs stay in step, and one says when the other has deleted the competition', async ({ page, context, site, organiser }) => {
  await organiser.create('Badgers, Otters, Stoats, Voles');
  const tab = new Organiser(await context.newPage(), site.url);
  await tab.visit(new URL(page.url()).search);
  await organiser.enter({ Badgers: 2, Voles: 1 });
  await tab.enter({ Otters: 4, Stoats: 3 });
  await expect(organiser.headline).toContainText('2 of 6 matches played');

  await tab.menu('Delete this competition');
  const warning = page.getByRole('alert').getByText('deleted in another tab');
  await expect(warning).toBeVisible();
  await organiser.fixture(['Otters', 'Stoats'], 'Remove the result');
  await expect(organiser.toast).toContainText('was not entered');
  await organiser.button('Close').click();
  await organiser.button('Bring it back').click();
  await expect(tab.home.competition('Pub League')).toBeVisible();
  await expect(warning).toHaveCount(0);
});

test('a match that comes back after a result from paper is shown beside it', async ({ page, organiser, otherPhone }) => {
  await organiser.create('Badgers, Otters');
  await organiser.fixture(PAIR, 'Send it to another umpire');
  await otherPhone.page.goto(await organiser.offeredLink());
  await organiser.button('Close').click();
  await organiser.enter({ Badgers: 1, Otters: 2 });
  await otherPhone.button('Score it').click();
  await otherPhone.tap(QUICK_WIN);
  await otherPhone.button('Send it back').click();
  await page.goto(await otherPhone.offeredLink());
  await expect(organiser.questions).toContainText(/Otters 2 beat Badgers 1.*Counts for now.*Scored: Badgers 30 beat Otters 20/);
  await organiser.button(/^Choose: Scored/).click();
  await organiser.goAhead(/title.*Badgers/);
  await expect(organiser.headline).toContainText('Badgers won the title');
});

test('the winner follows corrected runs, and a result outlasts a replay that is only begun', async ({ page, organiser }) => {
  await organiser.create('Badgers, Otters', 'Knock-out');
  await organiser.fixture(PAIR, /Enter a result/);
  await organiser.dialog.getByLabel('Badgers won').check();
  await organiser.button('Save the result').click();
  await organiser.enter({ Badgers: 50, Otters: 200 });
  await organiser.goAhead(/title.*Otters/);
  await expect(organiser.headline).toContainText('Otters won the title');
  await organiser.fixture(PAIR, 'Replay it', 'Score it');
  await organiser.pad.ready();
  await page.goBack();
  await expect(organiser.headline).toContainText('Otters won the title');
  await expect(organiser.fixtures()).toContainText('Replay in play');
});

test('a seventh team’s fixtures are shown first, and a week can be skipped', async ({ page, organiser }) => {
  await page.clock.setFixedTime(new Date('2027-01-14T12:00'));
  await organiser.openCompetition(faultFile('late-seventh-team'));
  const { rounds } = (await organiser.file()).summary;
  await organiser.organise('Add a late team');
  await page.getByLabel('Their name').fill('Gorse');
  await organiser.button('Add the team').click();
  await expect(organiser.dialog).toContainText(/21 matches in 8 rounds.*Round 3 · Tue 19 Jan 2027.*Gorse/);
  await organiser.button('Go ahead').click();
  await organiser.organise('Dates');
  await organiser.button(/^Skip a week/).click();
  expect((await organiser.file()).summary.rounds.slice(0, 2)).toEqual(rounds.slice(0, 2));
  await organiser.tab('Fixtures');
  await expect(page.getByRole('heading', { name: 'Round 3 · Tue 26 Jan 2027' })).toBeVisible();
});

test('a pasted list is shown, its column is asked for, and the form outlasts a reload', async ({ page, organiser }) => {
  await organiser.setup.competition('Who\tWhat they are called\nPat\tAlders\nJo\tBirches and Cedars\nAl\t1966', 'Knock-out');
  await expect(page.getByRole('alert')).toHaveText('Say where the names are in that list.');
  await organiser.button(/^Column 2/).click();
  await organiser.button('Remove team 1').click();
  await page.getByLabel('Team 2', { exact: true }).fill('Birches, Cedars');
  await page.getByRole('radio', { name: 'Pocket Cricket' }).check();
  await page.reload();
  await expect.poll(() => organiser.setup.teams()).toEqual(['Alders', 'Birches, Cedars', '1966']);
  await organiser.button('Make the fixtures').click();
  expect(await organiser.file()).toMatchObject({ name: 'Pub League', shape: 'knock-out', game: 'pocket-cricket', teams: ['Alders', 'Birches, Cedars', '1966'] });
  await organiser.visit('?page=new-competition');
  await expect.poll(() => organiser.setup.teams()).toEqual([]);
});

test('the printed draw has each name whole', async ({ page, organiser }) => {
  await organiser.openCompetition(faultFile('print-cut-names'));
  await organiser.visit(`${new URL(page.url()).search}&page=wall-chart`);
  const [sheet, ...more] = await print(page, 'A4');
  expect([more, sheet.fits]).toEqual([[], true]);
  expect(sheet.text).toMatch(/Wheatsheaf Wanderers A .*Wheatsheaf Wanderers B /);
});

test('a walkover that is corrected with runs is a walkover no longer', async ({ organiser }) => {
  await organiser.create('Alders\nBirches');
  await organiser.fixture(['Alders'], /Enter a result/);
  await organiser.dialog.getByLabel('Alders won').check();
  await organiser.dialog.getByLabel('A walkover').check();
  await organiser.button('Save the result').click();
  await expect(organiser.fixtures()).toContainText('Walkover');
  await organiser.enter({ Alders: 20, Birches: 45 });
  await organiser.goAhead(/title.*Birches/);
  await expect(organiser.fixtures()).toContainText('45');
  await expect(organiser.fixtures()).not.toContainText('Walkover');
});

test('what is typed in a dialog outlasts a reload and a cancelled preview, and goes once it is used', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun'));
  const name = page.getByLabel('Their name');
  await organiser.organise('Add a late team');
  await name.fill('Gorse');
  await page.reload();
  await organiser.button('Add the team').click();
  await organiser.button('Cancel').click();
  await organiser.organise('Add a late team');
  await expect(name).toHaveValue('Gorse');
  await organiser.button('Add the team').click();
  await organiser.goAhead('Gorse');
  await organiser.organise('Add a late team');
  await expect(name).toHaveValue('');

  await organiser.button('Close').click();
  await organiser.tab('Fixtures');
  await organiser.fixture([], /^Enter a result/);
  await organiser.dialog.getByLabel(': runs').last().fill('61');
  await page.reload();
  await expect(organiser.dialog.getByLabel(': runs').last()).toHaveValue('61');
});
