import { readdirSync } from 'node:fs';

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, competitionCase, entries, match } from '../support/matches.js';
import { print } from '../support/pdf.js';

const PAIR = ['Badgers', 'Otters'];
const expectTable = (organiser, rows) => expect.poll(() => organiser.table()).toEqual(rows);

test('each case, imported and exported, has its right table, draw and champions', async ({ organiser }) => {
  for (const name of readdirSync(new URL('../competitions', import.meta.url))) {
    const file = competitionCase(name.replace('.json', ''), { name });
    await organiser.openCompetition(file);
    expect((await organiser.file()).summary, name).toMatchObject(file.summary);
  }
});

test('a pasted list is read, counted and queried, and the rounds get their dates', async ({ page, organiser }) => {
  await organiser.setup.competition('1. Badgers\n2. Otters\n3. Stoats\n4. badgers ');
  await expect(page.getByRole('alert')).toContainText('“Badgers” and “badgers” are the same name');
  await organiser.button(/keep one/).click();
  await expect(organiser.setup.outlook).toHaveText('3 teams: 3 matches in 3 rounds');
  await page.getByLabel('Meet twice').check();
  await expect(organiser.setup.outlook).toHaveText('3 teams: 6 matches in 6 rounds');
  await organiser.setup.openDates();
  await page.getByLabel('First round').fill('2027-03-23');
  await organiser.button('Make the fixtures').click();
  await organiser.tab('Fixtures');
  await page.getByRole('combobox', { name: 'Round', exact: true }).selectOption('Round 3');
  await expect(page.getByRole('heading', { name: 'Round 3 · Tue 6 Apr 2027' })).toBeVisible();
  await page.getByLabel('Or one team').selectOption('Stoats');
  await expect(organiser.fixtures()).toHaveText(Array(4).fill(/Stoats/));
});

test('groups and finalists follow the teams, a random draw has them all, and 33 are too many', async ({ page, organiser }) => {
  const teams = Array.from({ length: 33 }, (_, team) => `Team ${team}`);
  await organiser.setup.competition(teams.join(', '), 'League and finals');
  await expect(page.getByRole('alert')).toHaveText('That is 33 teams: the limit is 32.');
  await page.getByLabel('Add names').press('Enter');
  await organiser.button('Remove team 1').click();
  await page.getByRole('combobox', { name: 'Groups', exact: true }).selectOption('8');
  await expect(organiser.setup.outlook).toHaveText('32 teams: 55 matches in 6 rounds');
  await page.getByLabel('Draw at random').check();
  await organiser.button('Make the fixtures').click();
  const file = await organiser.file();
  expect(file).toMatchObject({ groups: 8, finalists: 8 });
  expect(file.teams).not.toEqual(teams.slice(1));
  expect(file.teams.toSorted()).toEqual(teams.slice(1).toSorted());
});

test('by touch, a fixture is scored under its rules, leads back to the table, and can be undone', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { teams: PAIR, house_rules: { leg_seconds: 300 } }));
  const fingers = await Fingers.on(page);
  for (const control of [organiser.button('Score'), organiser.button('Score it')]) {
    await fingers.tap(control);
  }
  await organiser.tap(entries(QUICK_WIN).slice(0, 1));
  await expect(organiser.pad.clock).toContainText('5:00');
  await organiser.tap(entries(QUICK_WIN).slice(1));
  await fingers.tap(organiser.sheet.backToCompetition);
  await expectTable(organiser, ['1 Badgers 2', '2 Otters 0']);
  await expect(organiser.headline).toContainText('Badgers won the title');

  await organiser.tab('Fixtures');
  await organiser.fixture(PAIR);
  await page.getByRole('link', { name: 'Open the match' }).click();
  await page.getByTestId('undo').click();
  await organiser.goAhead('The title no longer goes to Badgers.');
  await organiser.sheet.backToCompetition.click();
  await expectTable(organiser, ['1 Badgers 0', '1 Otters 0']);
});

test('a fixture goes to another umpire, who tosses, scores it and sends it back', async ({ page, organiser, otherPhone }) => {
  await organiser.create('Badgers, Otters');
  await organiser.fixture(PAIR, 'Send it to another umpire');
  await expect(organiser.dialog.getByRole('img', { name: /QR code/ })).toBeVisible();
  await otherPhone.page.goto(await organiser.offeredLink());
  await expect(otherPhone.page.getByText('Umpire Badgers v Otters, for Pub League · Round 1?')).toBeVisible();
  await otherPhone.page.getByRole('radio', { name: 'Otters' }).check();
  await otherPhone.button('Score it').click();
  await otherPhone.tap(QUICK_WIN);
  await otherPhone.button('Send it back').click();
  await page.goto(await otherPhone.offeredLink());
  await expect(organiser.toast).toContainText('back in its fixture in Pub League');
  await organiser.sheet.backToCompetition.click();
  await expectTable(organiser, ['1 Otters 2', '2 Badgers 0']);
  expect(Object.keys(await organiser.saves())).toHaveLength(1);
});

test('results from paper, a walkover, a postponement, a correction and an undo', async ({ page, organiser }) => {
  await organiser.create('Badgers, Otters, Stoats, Voles');
  await organiser.tab('Fixtures');
  await organiser.enter({ Badgers: '1,200', Voles: 'lots' });
  await expect(organiser.dialog.getByRole('alert')).toContainText('“lots” is not a whole number. Give only the runs for Voles there.');
  await organiser.dialog.getByLabel('Voles: runs').fill('80');
  await page.keyboard.press('Enter');
  await expect(organiser.toast).toContainText('The result is in.');
  await organiser.fixture(['Otters', 'Stoats'], 'Postpone it', 'Postpone it');
  await organiser.button('Next to play: Round 2').click();
  await expect(organiser.fixtures(organiser.part('Postponed'))).toContainText('Round 1 · Postponed');
  await organiser.fixture(['Otters', 'Stoats'], /Enter a result/);
  await organiser.dialog.getByLabel('Stoats won').check();
  await organiser.dialog.getByLabel('A walkover').check();
  await organiser.button('Save the result').click();
  await organiser.dialog.waitFor({ state: 'hidden' });
  await page.getByLabel('Or one team').selectOption('Badgers');
  await organiser.enter({ Badgers: 70, Voles: 80 });
  await organiser.dialog.waitFor({ state: 'hidden' });
  await organiser.fixture(['Badgers', 'Voles'], 'Remove the result');
  await organiser.button('Undo', organiser.toast).click();
  await organiser.tab('Table');
  await expectTable(organiser, ['1 Voles 2', '2 Stoats 2', '3 Otters 0', '4 Badgers 0']);
  const reason = page.getByText('Voles above Stoats on run difference: 10 to 0.');
  await expect(reason).toBeHidden();
  await page.getByText('Why those level are in this order').click();
  await expect(reason).toBeVisible();
  expect((await organiser.file()).results).toMatchObject([{ runs: { home: 70, away: 80 } }, { walkover: true }]);
});

test('a team is docked, renamed, struck out and brought back, and a late one joins', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('head-to-head'));
  await organiser.aboutTeam('Otters', 'Dock or give');
  await organiser.dialog.getByLabel('Reason').fill('<b>Late</b>');
  await organiser.button('Adjust the table').click();
  await organiser.goAhead(/title/);
  await organiser.aboutTeam('Badgers', 'Rename');
  await organiser.dialog.getByLabel('New name').fill('voles');
  await organiser.button('Rename them').click();
  await expect(organiser.problem).toContainText('are the same name');
  await organiser.dialog.getByLabel('New name').fill('=1+1');
  await organiser.button('Rename them').click();
  await organiser.aboutTeam('Voles', 'If they leave');
  await organiser.button('Strike out their results').click();
  await organiser.goAhead(/title/);
  await organiser.organise('Add a late team');
  await page.getByLabel('Their name').fill('Hares');
  await organiser.button('Add the team').click();
  await organiser.button('Go ahead').click();
  await organiser.dialog.waitFor({ state: 'hidden' });
  await organiser.aboutTeam('Hares', 'If they leave');
  await organiser.button('Award their remaining fixtures').click();
  await organiser.tab('Table');
  await expectTable(organiser, ['1 Otters 5', '2 =1+1 4', '3 Stoats 2', '4 Hares (left) 0']);
  await expect(page.getByText('Otters: docked 1 point (<b>Late</b>).')).toBeVisible();
  expect((await organiser.saved('export-csv')).text).toContain("\r\n2,'=1+1,3,2,1,");
  await organiser.aboutTeam('Voles', 'If they leave');
  await organiser.button('Bring them back').click();
  await organiser.goAhead(/title/);
  await organiser.tab('Table');
  await expect(organiser.rows).toHaveCount(5);
});

test('a change that unsettles the final is shown first, and deletes nothing', async ({ organiser }) => {
  await organiser.create('Badgers, Otters, Stoats', 'Knock-out');
  await organiser.tab('Draw');
  await organiser.enter({ Otters: 5, Stoats: 5 });
  await expect(organiser.fixtures().filter({ hasText: 'Stoats' })).toContainText('Tie · Replay it, or rule on it');
  await organiser.enter({ Otters: 9, Stoats: 5 });
  await organiser.enter({ Badgers: 1, Otters: 2 });
  await expect(organiser.headline).toContainText('Otters won the title');
  await organiser.enter({ Otters: 9, Stoats: 50 });
  await expect(organiser.dialog).toContainText('Final: Badgers v Otters becomes Badgers v Stoats.');
  await organiser.button('Cancel').click();
  await expect(organiser.headline).toContainText('Otters won the title');
  await organiser.enter({ Otters: 9, Stoats: 50 });
  await organiser.button('Go ahead').click();
  await organiser.tab('Fixtures');
  await expect(organiser.part('Not counting')).toContainText('do not meet');
  expect((await organiser.file()).results).toHaveLength(2);
});

test('an amendment that changes who goes through says so in its preview', async ({ page, organiser }) => {
  const semi = { stage: 'knock-out', home: 'Badgers', away: 'Otters', match: match('quick-inc', QUICK_WIN, { id: 'semi' }) };
  await organiser.openCompetition(competitionCase('byes', { teams: ['Voles', ...PAIR], results: [semi] }));
  await organiser.visit('?match=semi&dialog=amend.1.1');
  for (const answer of ['Change its symbols', /^Dot/]) await organiser.button(answer, organiser.dialog).click();
  await expect(page.getByText('Final: Voles v Badgers becomes Voles v Otters.')).toBeVisible();
});

test('a match that was set up by itself can be the result, and the next season has the same teams', async ({ page, organiser }) => {
  await organiser.open(match('quick-inc', QUICK_WIN));
  await organiser.setup.competition('');
  for (const team of ['+ Otters', '+ Badgers']) await organiser.button(team).click();
  await organiser.button('Make the fixtures').click();
  await organiser.fixture(PAIR, 'Use a match already scored', /Badgers won/);
  await page.getByRole('link', { name: 'Start the next season' }).click();
  await organiser.button('Make the fixtures').click();
  await expect(organiser.headline).toContainText('0 of 1 match played');
  expect(await organiser.file()).toMatchObject({ name: 'Pub League 2', teams: ['Otters', 'Badgers'], results: [] });
});

test('the table goes out as a picture, as text, and on paper filled or blank', async ({ page, context, organiser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await organiser.openCompetition(competitionCase('scored-league-and-finals'));
  await organiser.share();
  const picture = await organiser.download(() => organiser.button('As a picture').click());
  expect([picture.bytes.toString('latin1', 1, 4), picture.bytes.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await organiser.button('Copy the text').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('Results: Final\nHares 240 beat Stoats 200');
  await page.getByRole('link', { name: /Wall chart/ }).click();
  const [filled, ...more] = await print(page, 'Letter');
  expect([more, filled.fits, filled.smallest >= 7.9]).toEqual([[], true, true]);
  expect(filled.text).toMatch(/Hares won the title.*1 Badgers 4 3 0 0 1 260 160 \+100 7/);
  await page.getByLabel('Blank, to fill in').check();
  const [blank] = await print(page, 'A4');
  expect(blank.text).toMatch(/Round 5.*1st in the table/);
  expect(blank.text).not.toMatch(/260|title/);
  const teams = Array.from({ length: 32 }, (_, team) => `The Long-Named Team of Little Wallop ${team}`);
  await organiser.openCompetition(competitionCase('byes', { teams }));
  await organiser.visit(`${new URL(page.url()).search}&page=wall-chart`);
  expect(await print(page, 'Letter')).toHaveLength(1);
});

test('a backup carries a competition and its matches, and deleting either loses no result', async ({ page, organiser, otherPhone }) => {
  const file = competitionCase('scored-league-and-finals');
  await organiser.openCompetition(file);
  const [address, table] = [new URL(page.url()).search, await organiser.table()];
  await organiser.visit();
  const backup = await organiser.download(() => organiser.home.backUp());
  await otherPhone.pick(backup.bytes);
  await expect(otherPhone.page.getByRole('alert')).toContainText(/\d matches added. 1 competition added/);
  await otherPhone.home.openCompetition('Winter Cup');
  expect((await otherPhone.file()).summary).toMatchObject(file.summary);

  await organiser.home.delete('Badgers v Otters');
  await expect(organiser.home.deletions).toContainText('Its result stays in Winter Cup.');
  await organiser.home.openCompetition('Winter Cup');
  await organiser.menu('Delete this competition');
  await expect(organiser.toast).toContainText('The competition is in Recently deleted');
  await organiser.visit();
  await organiser.home.openBin(2);
  await organiser.button('Bring back').first().click();
  await organiser.visit(address);
  await expectTable(organiser, table);
});

test('in full storage a result is held, and the rescued file has it', async ({ organiser, otherPhone }) => {
  await organiser.create('Badgers, Otters');
  await organiser.fillStorage();
  await organiser.enter({ Badgers: 2, Otters: 1 });
  await expect(organiser.banner).toContainText('storage is full');
  await organiser.button('Dismiss').click();
  await otherPhone.pick((await organiser.download(() => organiser.button('Download file').click())).bytes);
  await otherPhone.home.openCompetition('Pub League');
  await expectTable(otherPhone, ['1 Badgers 2', '2 Otters 0']);
});

test('a bad file names its cause and stores nothing, not even its good matches', async ({ page, organiser }) => {
  const file = competitionCase('scored-league-and-finals');
  await organiser.pick({ ...file, results: [...file.results, { stage: 'league', home: 'Badgers', away: 'Ferrets', outcome: 'home' }] });
  await expect(page.getByRole('alert')).toContainText('Result 15: “Ferrets” is not one of its teams.');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('it opens on what is due, its tabs add no history, and each documented address has the files', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { id: 'pub', teams: ['Badgers', 'Otters', 'Stoats', 'Voles'] }));
  await organiser.home.openCompetition(competitionCase('not-begun').name);
  await expect(organiser.main.getByRole('heading', { level: 2 })).toHaveText(['Round 1']);
  await expect(organiser.button('Score')).toHaveCount(2);
  const tabs = await organiser.tabs.elementHandle();
  for (const tab of ['Table', 'Fixtures', 'Organise', 'Now']) await organiser.tab(tab);
  expect(await tabs.evaluate((element) => element.isConnected)).toBe(true);
  await page.goBack();
  await expect(page).toHaveURL(/page=competitions$/);
  for (const view of ['', 'table', 'fixtures', 'organise', 'wall-chart', 'sheets', 'screen', 'certificates']) {
    await organiser.visit(`?competition=pub&page=${view}`);
    for (const handle of ['export', 'export-csv']) await expect(page.getByTestId(handle), view).toHaveCount(1);
  }
});

test('a tie on a cup’s card leads to a ruling, and the winner’s page to the certificates', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('byes', { teams: PAIR, results: [] }));
  await organiser.button('Result').click();
  await organiser.main.getByRole('textbox').first().fill('7-7');
  await page.keyboard.press('Enter');
  await expect(organiser.toast).toContainText('Badgers 7 v Otters 7: a tie.');
  await organiser.button('Rule on it').click();
  await organiser.dialog.getByLabel('Otters won').check();
  await organiser.button('Save the result').click();
  await expect(organiser.headline).toHaveText('Otters won the title');
  await organiser.openCertificates();
  await expect(organiser.placings).toHaveText(['2nd place', '1st place']);
});
