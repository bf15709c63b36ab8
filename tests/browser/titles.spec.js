// A title is won on the pad, and never changes hands unasked.

import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, entries } from '../support/matches.js';

/** A whole Quick INC that the side that bats second wins by 15. */
const QUICK_LOSS = QUICK_WIN.replace('six', 'single');

async function score(organiser, teams) {
  await organiser.fixture(teams, 'Score it');
  await organiser.tap(QUICK_WIN);
  await organiser.sheet.backToCompetition.click();
}

/** Badgers and Otters win the semi-finals, and Badgers the final. */
async function playCup(organiser) {
  await organiser.create('Badgers, Otters, Stoats, Voles', 'Knock-out');
  for (const teams of [['Badgers', 'Voles'], ['Otters', 'Stoats'], ['Badgers', 'Otters']]) await score(organiser, teams);
  await expect(organiser.headline).toHaveText('Badgers won the title');
}

const champions = async (organiser) => (await organiser.file()).summary.champions;

test('a cup that is scored on the pad reaches its champion, who is still there after a reload', async ({ page, organiser }) => {
  await playCup(organiser);
  await page.reload();
  await expect(organiser.headline).toHaveText('Badgers won the title');
  const { results, summary } = await organiser.file();
  expect([summary.champions, results.map(({ match }) => match.log)]).toEqual([['Badgers'], Array(3).fill(entries(QUICK_WIN))]);
});

test('a replayed semi-final that the other side wins is held until its preview is agreed to', async ({ page, organiser }) => {
  await playCup(organiser);
  const draw = new URL(page.url()).search;
  await organiser.fixture(['Badgers', 'Voles'], 'Replay it', 'Score it');
  await organiser.tap(QUICK_LOSS);
  await expect(organiser.dialog).toContainText('The title no longer goes to Badgers.');
  await organiser.button('Cancel').click();
  await organiser.dialog.waitFor({ state: 'hidden' });
  expect(await organiser.savedLogs()).toContainEqual(entries(QUICK_LOSS));

  await organiser.visit(draw);
  await expect(organiser.headline).toHaveText('Badgers won the title');
  await organiser.button(/^Choose: .*Voles 20 beat Badgers 5/).click();
  await organiser.goAhead('Final: Badgers v Otters becomes Voles v Otters.');
  expect(await champions(organiser)).toEqual([]);
});

test('Finish now names a match in play, and its end moves no title unasked', async ({ page, organiser }) => {
  await organiser.setup.competition('Badgers, Otters, Stoats, Voles', 'League and finals');
  await page.getByRole('combobox', { name: 'Finalists' }).selectOption('2');
  await organiser.button('Make the fixtures').click();
  await organiser.enter({ Badgers: 20, Voles: 18 });
  const fixtures = new URL(page.url()).search;
  await organiser.fixture(['Otters', 'Stoats'], 'Score it');
  await organiser.tap(entries(QUICK_WIN).slice(0, -1));
  const inPlay = new URL(page.url()).search;

  await organiser.visit(fixtures);
  await organiser.organise('Finish now');
  await organiser.goAhead('Still in play: Stoats v Otters.');
  await organiser.tab('Table');
  await organiser.enter({ Badgers: 2, Voles: 1 });
  await expect(organiser.headline).toHaveText('Badgers won the title');

  await organiser.visit(inPlay);
  await organiser.tap('time-up');
  await expect(organiser.dialog).toContainText('The title no longer goes to Badgers.');
  await organiser.visit(fixtures);
  await expect(organiser.headline).toHaveText('Badgers won the title');
  await organiser.button(/^Choose: .*Stoats 30 beat Otters 20/).click();
  await organiser.goAhead('The title no longer goes to Badgers.');
  expect(await champions(organiser)).toEqual([]);
});
