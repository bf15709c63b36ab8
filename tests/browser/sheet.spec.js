import { LAPTOP } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { FAMILY_MATCH, OPENING, QUICK_WIN, caseFile, match } from '../support/matches.js';
import { print } from '../support/pdf.js';
import { Umpire } from '../support/umpire.js';

const long = (words) => `${`${words} `.repeat(9).slice(0, 57)}END`;
const LONG_NAMES = {
  home: long('Woolly Mammoths'),
  away: long('Wombat Wanderers'),
  people: { home_captain: long('Home captain'), away_captain: long('Away captain'), umpire: long('The umpire') },
};

/** The fullest that one innings gets: every pair meets, there are footnotes, and a Rowl-Out decides it. */
function fullestInnings() {
  const faces = (willow) => `in ${willow},rowler grinner,four,four,rowler teezer,wide,take,caught`;
  const leg = `in bludger,${['bludger', 'smudger', 'slicer', 'dicer', 'wheeler', 'dealer'].map(faces)},in dealer,dot*5,tag smudger,dot*10,rowler grinner,six,challenge,spin-again,penalty,dot*10`;
  return match('bang-bang-crumble', `${leg},${leg},rowl-out 1*10,rowl-out 2`, { house_rules: { tokens_pass: false } });
}

for (const paper of ['A4', 'Letter']) {
  for (const [name, most, file = caseFile(name)] of [
    ['inc-match-quick-inc-1', 1],
    ['the fullest Bang Bang Crumble', 2, fullestInnings()],
    ['inc-match-rowly-poly-1', 3],
    ['inc-match-holy-moly-1', 5],
    ['pocket-match-standard-1', 1],
    ['pocket-match-ashes-1', 2],
  ]) {
    test(`${name} prints on at most ${most} of ${paper}, in the dark theme, with 60-character names`, async ({ page, umpire }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await umpire.open({ ...file, ...LONG_NAMES });
      await umpire.sheet.open();
      const pages = await print(page, paper);
      expect(pages.length).toBeLessThanOrEqual(most);
      for (const { text, smallest, fits } of pages) {
        expect(text).toContain(`${LONG_NAMES.home} v Wombat`);
        expect(text).not.toMatch(/Undo|Menu|Runs per|HOME|AWAY/);
        expect(smallest).toBeGreaterThan(7.95);
        expect(fits).toBe(true);
        expect(text).toContain('Each box has');
        // A leg's heading and its last table are on the same page.
        expect(text.match(/(?:[Ll]eg|Innings) \d+ · /g)?.length).toBe(text.match(/The sums|Over Balls Runs Score/g)?.length);
      }
      expect(pages[0].text).toContain(LONG_NAMES.away);
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('#paper').getByRole('heading').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
    });
  }

  test(`the fullest Bang Bang Crumble prints on one of ${paper} with 30-character names`, async ({ page, umpire }) => {
    const [home, away, name] = [LONG_NAMES.home, LONG_NAMES.away, LONG_NAMES.people.umpire].map((whole) => whole.slice(0, 30));
    await umpire.open({ ...fullestInnings(), home, away, people: { umpire: name } });
    await umpire.sheet.open();
    expect(await print(page, paper)).toHaveLength(1);
  });

  test(`each blank sheet prints on ${paper}`, async ({ page, umpire }) => {
    const mostPages = { 'quick-inc': 1, 'bang-bang-crumble': 1, 'rowly-poly': 3, 'holy-moly': 5, standard: 1, solo: 1, ashes: 2 };
    for (const [format, most] of Object.entries(mostPages)) {
      await umpire.visit(`?page=blank&format=${format}`);
      const pages = await print(page, paper);
      expect(pages.length, format).toBeLessThanOrEqual(most);
      expect(pages[0].text).toMatch(/House rules.*(BRV working|Fall of wickets)/);
    }
  });
}

test('page counts hold with an 18 px default font, and on Safari’s narrower page, with a chart where there is room', async ({ page, context, umpire }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 18 } });
  for (const [name, most] of [['inc-match-quick-inc-1', 1], ['inc-match-rowly-poly-2', 3], ['pocket-match-standard-1', 1], ['pocket-match-ashes-1', 2]]) {
    await umpire.open(caseFile(name));
    for (const scale of [1, 4 / 3 / 1.25]) {
      const pages = await print(page, 'A4', scale);
      expect(pages.length, `${name} at ${scale}`).toBeLessThanOrEqual(most);
      if (most === 1) expect(pages[0].text).toContain('Run chase');
    }
  }
});

test('a blank sheet has the extras’ values, the BRV grid, room for notes, and boxes for a pencil', async ({ page, umpire }) => {
  await umpire.visit('?page=blank&format=bang-bang-crumble');
  const [{ text }] = await print(page, 'A4');
  expect(text).toMatch(/Teezer ×3 ×3 ×4 ×5 ×6 ×7.*Notes.*Wide 2, No ball 1, Fast ball 10, Leg bye 1/);
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  const { width, height } = await umpire.sheet.boxes.first().boundingBox();
  expect([width / 3.78 > 14, height / 3.78 > 9]).toEqual([true, true]);
});

test('on a phone the sheet opens on the leg in play, folds the others, and has boxes for a thumb', async ({ umpire }) => {
  const file = caseFile('inc-match-rowly-poly-1');
  await umpire.open({ ...file, log: file.log.slice(0, -60) });
  await umpire.sheet.open();
  await expect(umpire.sheet.legs.filter({ hasText: 'leg 6' })).toBeInViewport();
  await expect(umpire.pad.delivery('6.1')).toBeVisible();
  await expect(umpire.pad.delivery('2.1')).toHaveCount(0);
  await umpire.sheet.unfold('leg 2');
  const { width, height } = await umpire.pad.delivery('2.1').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
});

test('the browser’s own Print gives the sheet from any page of a match', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING, { id: 'one', house_rules: { tokens_pass: false } }));
  await umpire.tap('four');
  for (const suffix of [null, '&dialog=menu', '&page=scoreboard']) {
    if (suffix) await umpire.visit(`?match=one${suffix}`);
    const [{ text }, ...more] = await print(page, 'A4');
    expect(text).toMatch(/Unfinished.*A used token is gone.*Wheeler v Grinner 4 × \(2 \+ 3\) = 20/);
    expect([text.includes('Menu'), more]).toEqual([false, []]);
  }
});

test('on a phone the sheet does not scroll sideways, and its charts are described', async ({ page, umpire }) => {
  for (const name of ['inc-match-holy-moly-1', 'pocket-match-ashes-1', 'inc-sudden-death']) {
    await umpire.open(caseFile(name, { ...LONG_NAMES, away: 'W'.repeat(60) }));
    await umpire.sheet.open();
    await umpire.unfoldAll();
    await umpire.sheet.charts.first().waitFor();
    await umpire.unfoldAll();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
  await expect(umpire.sheet.charts.and(page.getByRole('img', { name: /^Run chase\. Woolly.*: 8 after 1 delivery, with 0 out/ }))).toBeVisible();
  await expect(umpire.sheet.charts).toHaveCount(3);
});

test('on a phone the sheet leads with the winner and the people, and has one chase and no lines to sign', async ({ page, umpire }) => {
  await umpire.open(FAMILY_MATCH);
  await umpire.sheet.open();
  await expect(umpire.sheet.standing).toHaveText('Otters won by 1 run');
  for (const part of [umpire.sheet.standing, page.getByRole('row', { name: /^Ollie/ })]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(umpire.sheet.boxes.filter({ visible: true })).toHaveCount(26);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1800);
  await umpire.sheet.unfold('Charts');
  await expect(page.getByRole('img', { name: /^Run chase/ })).toHaveCount(1);
  await expect(umpire.main).not.toContainText('captain');
  expect((await print(page, 'A4'))[0].text).toContain('Otters captain');
});

test('being out has a colour that no Rowler has, and a match with no runs has no chart', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', 'in dealer,rowler teezer,dot,caught'));
  await umpire.sheet.open();
  await expect(umpire.sheet.boxes.filter({ visible: true })).toHaveText(['De·T•', 'De·TWct']);
  await expect(umpire.pad.delivery('1.2').getByText('W', { exact: true })).toHaveCSS('background-color', 'rgb(165, 42, 28)');
  await expect(umpire.pad.delivery('1.1')).toHaveCSS('background-image', /rgb\(255, 171, 143\)/);
  await expect(page.getByText('Charts')).toHaveCount(0);
  expect((await print(page, 'A4'))[0].text).not.toContain('Run chase');
});

test('paper uses its spare room for larger type', async ({ page, umpire }) => {
  const smallest = [];
  for (const file of [match('quick-inc', QUICK_WIN), FAMILY_MATCH, fullestInnings()]) {
    await umpire.open(file);
    const pages = await print(page, 'Letter');
    expect(pages).toHaveLength(1);
    smallest.push(pages[0].smallest);
  }
  expect(smallest).toEqual(smallest.toSorted((one, other) => other - one));
  expect([smallest[0] > 10, smallest[1] > 8.9]).toEqual([true, true]);
});

test('the result card is a PNG', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.sheet.share();
  const { name, bytes } = await umpire.download(() => umpire.button('Result card').click());
  expect([name, bytes.toString('ascii', 1, 4), bytes.readUInt32BE(16)]).toEqual(['Badgers v Otters.png', 'PNG', 1080]);
});

test('the scoreboard page follows the match from another window', async ({ context, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING, { id: 'one' }));
  const screen = new Umpire(await context.newPage(), umpire.url);
  await screen.visit('?match=one&page=scoreboard');
  await umpire.tap('six');
  await expect(screen.pad.homeScore).toHaveText('30');
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('each leg has its total in sight, and opens with its working', async ({ page, umpire }) => {
    await umpire.open(caseFile('inc-match-rowly-poly-1'));
    await umpire.sheet.open();
    await expect(umpire.sheet.legs.first()).toContainText('leg 1 · Crown298');
    await expect(umpire.sheet.legs.last()).toBeInViewport();
    await umpire.sheet.unfold('leg 2');
    await expect(umpire.pad.delivery('2.1')).toBeInViewport();
    await expect(page.getByRole('columnheader', { name: 'BRV working' })).toBeVisible();
  });

  test('the scoreboard opens in a second window, holds big scores and long names, and follows a rematch', async ({ context, umpire }) => {
    await umpire.open(match('standard', 'fast,big-hit,adjust home 882,clean-bowled*11,adjust away 777,clean-bowled*9', LONG_NAMES));
    const [opened] = await Promise.all([context.waitForEvent('page'), umpire.pad.menu('Big scoreboard')]);
    const screen = umpire.at(opened);
    await expect(screen.pad.scores).toHaveText(['888', '777']);
    await expect(screen.pad.sides).toHaveCount(2);
    expect(await screen.pad.countSpills()).toBe(0);
    await umpire.button('Close', umpire.dialog).click();
    await umpire.button('Rematch').click();
    await umpire.tap('fast,four');
    await expect(screen.pad.scores).toHaveText(['–', '4/0']);
  });
});

test('a team is one in the records and in search, however it is spelt, and Back keeps the search', async ({ page, umpire }) => {
  const spellings = ['Zoë O’Neil', "ZOE\u0308  o'neil", 'Ｚoë O´Neil'];
  await umpire.pick({ version: 1, matches: [...spellings, 'Stoats'].map((home, id) => match('quick-inc', QUICK_WIN, { home, id: `m${id}` })) });
  await umpire.home.search('zoe oneil');
  await expect(umpire.home.rows).toHaveCount(3);
  await umpire.home.rows.first().click();
  await umpire.sheet.board.waitFor();
  await page.goBack();
  await expect(umpire.home.rows).toHaveCount(3);
  await umpire.records.open();
  await expect(umpire.records.ranking.filter({ hasText: /Neil/i })).toHaveText(/Neil Won 3, lost 0100%$/i);
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('the live sheet stands beside the pad', async ({ page, umpire }) => {
    await umpire.open(match('rowly-poly', OPENING));
    await umpire.tap('six');
    await expect(umpire.sheet.live).toContainText('6 × (2 + 3) =30');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  });
});
