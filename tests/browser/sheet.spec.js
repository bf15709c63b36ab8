import { LAPTOP } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, match } from '../support/matches.js';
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
    ['the fullest Bang Bang Crumble', 1, fullestInnings()],
    ['inc-match-rowly-poly-1', 3],
    ['inc-match-holy-moly-1', 5],
    ['pocket-match-standard-1', 1],
    ['pocket-match-ashes-1', 2],
  ]) {
    test(`${name} prints on at most ${most} of ${paper}, in the dark theme, with 60-character names`, async ({ page, umpire }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await umpire.open({ ...file, ...LONG_NAMES });
      await umpire.sheet();
      const pages = await print(page, paper);
      expect(pages.length).toBeLessThanOrEqual(most);
      for (const { text, smallest, fits } of pages) {
        expect(text).toContain(`${LONG_NAMES.home} v Wombat`);
        expect(text).not.toMatch(/Undo|Menu|Run chase/);
        expect(smallest).toBeGreaterThan(7.95);
        expect(fits).toBe(true);
        // A leg's heading and its last table are on the same page.
        expect(text.match(/\((HOME|AWAY)\)/g)?.length).toBe(text.match(/The sums/g)?.length);
      }
      expect(pages[0].text).toContain(LONG_NAMES.away);
      expect(pages.at(-1).text).toContain('Each box has');
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('.standing')).toHaveCSS('color', 'rgb(0, 0, 0)');
    });
  }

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

test('the browser’s own Print gives the sheet from any page of a match', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING, { id: 'one', house_rules: { tokens_pass: false } }));
  await umpire.tap('four');
  for (const suffix of [null, '&dialog=menu', '&page=scoreboard']) {
    if (suffix) await umpire.visit(`?match=one${suffix}`);
    const [{ text }, ...more] = await print(page, 'A4');
    expect(text).toMatch(/A used token passes to the other team: no.*UNFINISHED.*Wheeler v Grinner 4 × \(2 \+ 3\) = 20/);
    expect([text.includes('Menu'), more]).toEqual([false, []]);
  }
});

test('on a phone the sheet does not scroll sideways, and its charts are described', async ({ page, umpire }) => {
  for (const name of ['inc-match-holy-moly-1', 'pocket-match-ashes-1', 'inc-sudden-death']) {
    await umpire.open(caseFile(name, { ...LONG_NAMES, away: 'W'.repeat(60) }));
    await umpire.sheet();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
  await expect(page.getByRole('img', { name: /^Run chase\. Woolly.*: 8 after delivery 1, with 0 out/ })).toBeVisible();
  await expect(page.getByRole('img')).toHaveCount(3);
});

test('the result card is a PNG', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.button('Share').click();
  const { name, bytes } = await umpire.download(() => umpire.button('Result card').click());
  expect([name, bytes.toString('ascii', 1, 4), bytes.readUInt32BE(16)]).toEqual(['Badgers v Otters.png', 'PNG', 1200]);
});

test('the scoreboard page follows the match from another window', async ({ context, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING, { id: 'one' }));
  const screen = new Umpire(await context.newPage(), umpire.url);
  await screen.visit('?match=one&page=scoreboard');
  await umpire.tap('six');
  await expect(screen.page.locator('.stadium .side-score').first()).toHaveText('30');
});

test('the records page counts wins, head to head and best legs', async ({ page, umpire }) => {
  await umpire.visit('?page=records');
  await expect(page.getByText('No records yet')).toBeVisible();
  await umpire.open(match('quick-inc', QUICK_WIN, { id: 'one' }));
  await umpire.open(match('quick-inc', QUICK_WIN, { id: 'two', first: 'away' }));
  await umpire.visit('?page=records');
  await expect(page.getByRole('row', { name: 'Badgers v Otters' })).toHaveText('Badgers v Otters2110');
  await expect(page.getByRole('table', { name: 'Best legs: Quick INC' })).toContainText('Otters30');
});

test('a team is one in the records and in search, however it is spelt, and Back keeps the search', async ({ page, umpire }) => {
  const spellings = ['Zoë O’Neil', "ZOE\u0308  o'neil", 'Ｚoë O´Neil'];
  await umpire.pick({ version: 1, matches: [...spellings, 'Stoats'].map((home, id) => match('quick-inc', QUICK_WIN, { home, id: `m${id}` })) });
  await page.getByLabel('Search by team').fill('zoe oneil');
  await expect(page.locator('.listed')).toHaveCount(3);
  await page.getByRole('link', { name: 'Records' }).click();
  await expect(page.getByRole('table', { name: 'Wins and losses' }).getByRole('row').nth(1)).toHaveText(/Neil3300$/i);
  await page.goBack();
  await expect(page.locator('.listed')).toHaveCount(3);
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('the live sheet stands beside the pad', async ({ page, umpire }) => {
    await umpire.open(match('rowly-poly', OPENING));
    await umpire.tap('six');
    await expect(page.locator('.side-sheet')).toContainText('6 × (2 + 3) =30');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  });
});
