// The people in a match: line-ups, the scorecard, the story, careers and stumps.

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, entries, match, playersCase } from '../support/matches.js';
import { print } from '../support/pdf.js';

async function newMatch(umpire, format) {
  const { page } = umpire;
  await umpire.visit('?page=new');
  if (/Ashes/.test(format)) await page.getByRole('radio', { name: 'Pocket Cricket' }).check();
  await page.getByRole('radio', { name: format }).check();
  await page.getByLabel('Home team', { exact: true }).fill('Tigers');
  await page.getByLabel('Away team').fill('Oldies');
  await umpire.setup.openPeople();
}

async function list(page, side, names) {
  await page.getByLabel(`Players for ${side}`).fill(names);
  await page.keyboard.press('Enter');
}

async function touch(umpire, script) {
  await umpire.pad.touch(await Fingers.on(umpire.page), script);
}

test('three a side play by touch, everyone has a line and a page, and the sides are remembered', async ({ page, umpire }) => {
  await newMatch(umpire, 'Quick INC');
  await list(page, 'Tigers', 'Maya, Tom and Ali');
  await list(page, 'Oldies', '1. Gran\n2. Dad\n3. <b>Mum</b>');
  await umpire.setup.done();
  await umpire.button('Start match').click();
  await umpire.pad.ready();
  const { line_ups } = JSON.parse(Object.values(await umpire.saves())[0]);
  const who = (side, piece) => line_ups[side].find((player) => JSON.stringify(player).includes(`"${piece}"`)).name;
  await expect(umpire.key('in wheeler')).toContainText(who('home', 'wheeler'));
  await touch(umpire, 'in wheeler,rowler grinner,run');
  await expect(umpire.pad.asking).toContainText(`${who('home', 'wheeler')}, rowl the Run dice`);
  await touch(umpire, 'six,caught');
  await expect(umpire.pad.cue).toContainText(`${who('home', 'wheeler')} is out`);
  await expect(umpire.pad.question).toHaveText('Who comes in?');
  await touch(umpire, 'in dealer,single,time-up,in bludger,rowler teezer,four,time-up');
  await expect(umpire.sheet.verdict).toContainText('Tigers won');
  await expect(umpire.sheet.sentences()).toContainText([who('home', 'wheeler')]);
  expect((await umpire.sheet.players.allTextContents()).toSorted()).toEqual(['<b>Mum</b>', 'Ali', 'Dad', 'Gran', 'Maya', 'Tom']);
  await expect(page.getByTestId('undo')).toBeInViewport({ ratio: 1 });

  await umpire.visit('?page=records');
  await umpire.records.openEntry('Maya');
  await expect(umpire.records.summary).toContainText('Played 1 match for Tigers');
  await umpire.records.matches.click();
  await expect(umpire.sheet.whole).toContainText('Maya');

  await newMatch(umpire, 'Rowly Poly');
  await expect.poll(() => umpire.setup.lineUp()).toEqual(['Maya', 'Tom', 'Ali', 'Gran', 'Dad', '<b>Mum</b>']);
  await umpire.button('Mix the teams').click();
  await expect(umpire.setup.players('Tigers')).toHaveCount(3);
  expect((await umpire.setup.lineUp()).toSorted()).toEqual(['<b>Mum</b>', 'Ali', 'Dad', 'Gran', 'Maya', 'Tom']);
});

test('two pieces are swapped with two taps, and someone who joins in the middle of a match takes no one’s', async ({ umpire }) => {
  await umpire.open(playersCase('rowly-poly', { log: entries(`${OPENING},six`) }));
  await umpire.pad.openPlayers();
  await umpire.setup.show('Pieces');
  const { hands } = umpire.setup;
  const [one, other] = [hands.nth(0), hands.nth(1)].map((hand) => hand.getByRole('button').first());
  const piece = await one.textContent();
  await one.tap();
  await other.tap();
  await expect(hands.nth(1)).toContainText(piece);
  await umpire.setup.show('Names');
  await umpire.setup.players().first().fill('Zed');
  await umpire.setup.show('Pieces');
  await expect(hands.first()).toContainText('Zed');
  const held = await hands.allTextContents();
  await umpire.setup.show('Names');
  await umpire.dialog.getByLabel(/^Players for/).first().fill('Zoe');
  await umpire.button('Add').first().click();
  await umpire.setup.show('Pieces');
  await expect(hands.nth(5)).toHaveText('ZoePut it here');
  expect((await hands.allTextContents()).slice(0, 5)).toEqual(held.slice(0, 5));
  await umpire.button(/^Save the line-ups/).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
  const file = await umpire.exported();
  expect([file.line_ups.home[0].name, file.log]).toEqual(['Zed', entries(`${OPENING},six`)]);
});

test('an Ashes innings by touch makes a scorecard that a cricketer would know', async ({ page, umpire }) => {
  await newMatch(umpire, 'Ashes');
  await list(page, 'Tigers', 'Cook\nStrauss\nRoot');
  await umpire.setup.done();
  await umpire.button('Start match').click();
  await touch(umpire, Array(9).fill('fast,big-hit').join());
  await expect(await umpire.pad.details()).toContainText(/Cook\s*36.*Strauss\s*18|Strauss\s*18.*Cook\s*36/);
  await page.goBack();
  await touch(umpire, 'clean-bowled*10');
  await umpire.sheet.open();
  await expect(umpire.sheet.whole).toContainText('54 all out');
  await expect(umpire.sheet.whole).toContainText(/Fall of wickets/i);
  await expect(page.getByRole('row', { name: /^Cook|1\.? Cook/ }).first()).toContainText('36');
});

test.describe('at 375 × 553', () => {
  test.use({ viewport: { width: 375, height: 553 } });
  const NAMES = ['Grandpa Christopher', 'فاطمة الزهراء', 'Maximiliana', 'Mary-Elizabeth', 'Bartholomew Junior', 'Jo'];

  for (const format of ['quick-inc', 'rowly-poly', 'ashes']) {
    test(`every question of ${format} fits both pads, with long names in it`, async ({ umpire }) => {
      const file = playersCase(format, { log: [], home: 'Tigers of the Wood', away: 'Oldies and Goldies' });
      for (const side of Object.values(file.line_ups)) side.forEach((player, place) => (player.name = `${NAMES[place % 6]}${side === file.line_ups.home ? '' : ' B'}${place > 5 ? ' II' : ''}`));
      await umpire.open({ ...file, house_rules: format === 'quick-inc' ? { leg_seconds: 3600 } : {} });
      const { faults, isOver } = await umpire.pad.walk();
      expect([faults, isOver]).toEqual([[], true]);
    });
  }
});

test('the poster is one page in every format, and a shared link tells the same story', async ({ page, umpire, otherPhone }) => {
  for (const format of ['quick-inc', 'bang-bang-crumble', 'rowly-poly', 'holy-moly', 'standard', 'solo', 'ashes']) {
    await umpire.open(playersCase(format));
    const sentences = await umpire.sheet.sentences().filter({ hasNotText: /^(A new best|Average)/ }).allTextContents();
    expect([1, 2, 3]).toContain(sentences.length);
    await umpire.sheet.openPoster();
    await expect(umpire.sheet.sentences()).toHaveText(sentences);
    for (const paper of ['A4', 'Letter']) expect((await print(page, paper)).map(({ fits }) => fits), `${format} on ${paper}`).toEqual([true]);
  }
  const crowd = (format) => {
    const file = playersCase(format, { home: 'W'.repeat(29) + ' ' + 'H'.repeat(30), away: 'The Wednesday Wombats of Little Wallop and Much Wenlock XI' });
    const pieces = ['bludger', 'smudger', 'slicer', 'dicer', 'wheeler', 'dealer'];
    const player = (_, place) => ({ name: `Maximiliana Featherstonehaugh-Cholmondeley ${place}`, plays: format === 'ashes' ? undefined : [pieces[place]] });
    const side = Array.from({ length: format === 'ashes' ? 11 : 6 }, player);
    return { ...file, line_ups: { home: side, away: side } };
  };
  for (const format of ['holy-moly', 'ashes']) {
    await umpire.open(crowd(format));
    await umpire.sheet.openPoster();
    expect(await print(page, 'Letter'), `a crowded ${format}`).toHaveLength(1);
  }
  const story = await umpire.sheet.sentences().allTextContents();
  expect(story).not.toEqual([]);
  await page.goBack();
  await umpire.sheet.share();
  await otherPhone.page.goto(await umpire.offeredLink());
  await expect(otherPhone.sheet.sentences()).toHaveText(story);
  await expect(otherPhone.sheet.standing).toBeInViewport({ ratio: 1 });
  await expect(otherPhone.sheet.players).toHaveCount(22);
  expect(await otherPhone.saves()).toEqual({});
});

test('stumps says first who would win, and can be undone', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},six,end-leg,${OPENING},four,end-leg,in dealer`));
  await expect(await umpire.pad.power(/stumps/i)).toContainText('Badgers');
  await umpire.key('stumps').click();
  await expect(umpire.sheet.verdict).toContainText('Badgers won');
  await page.getByTestId('undo').click();
  await expect(umpire.key('in bludger')).toBeVisible();
});
