import { readFileSync } from 'node:fs';

import { LAPTOP, PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { checkAxe, checkFit, checkType } from '../support/looks.js';
import { OPENING, QUICK_WIN, caseFile, competitionCase, entries, match, playersCase } from '../support/matches.js';

const frozen = (name) => JSON.parse(readFileSync(new URL(`../formats/${name}.json`, import.meta.url), 'utf8'));
const BUSY = `${OPENING},dot*10,single,wide,take,caught,in dealer,six,four,four,dot,four`;
const LONG = { home: 'The Long-Named Wanderers of Little Wallop', away: 'The Wednesday Wombats Second Eleven' };
const SAVES = {
  busy: match('bang-bang-crumble', BUSY),
  willows: match('holy-moly', `${OPENING},caught`),
  spinner: match('rowly-poly', `${OPENING},six,challenge`),
  extra: match('rowly-poly', `${OPENING},wide`),
  rest: match('rowly-poly', `${OPENING},six,end-leg,${OPENING},four,end-leg`, LONG),
  chase: match('rowly-poly', `${OPENING},six,four,end-leg,${OPENING},dot*9,four`, LONG),
  review: match('ashes', 'fast,blue-howzat,not-out,review caught-and-bowled', LONG),
  best: match('solo', 'fast,four,clean-bowled*10'),
  won: match('quick-inc', QUICK_WIN),
  level: caseFile('inc-rowl-out', { log: caseFile('inc-rowl-out').log.slice(0, -3) }),
  red: match('ashes', 'fast,blue-howzat,not-out'),
  stroke: match('solo', 'no-ball'),
  green: match('standard', 'fast,in-the-air'),
  black: match('standard', 'fast,hook'),
  white: match('standard', 'fast,blue-howzat'),
  late: match('quick-inc', 'in dealer,rowler teezer,six', { clocks: [{ used: 180_000, on: true, late: 1 }] }),
  family: playersCase('rowly-poly'),
  named: playersCase('rowly-poly', { log: entries(`${OPENING},six,caught`) }),
  card: playersCase('standard', { updated: Date.now() }),
  conceded: match('quick-inc', 'in dealer,rowler teezer,six,concede home', LONG),
  'busy~v2': match('bang-bang-crumble', `${OPENING},six`),
};
const GROUPS = competitionCase('two-groups', { dates: { first: '2027-01-05', every_days: 7 } });
const COMPETITIONS = {
  groups: { ...GROUPS, results: GROUPS.results.slice(0, 4) },
  'groups~v2': GROUPS,
  boards: competitionCase('not-begun', { version: 2, boards: 2 }),
  league: competitionCase('withdrawn-and-docked'),
  cup: competitionCase('corrected-semi-final'),
  merged: frozen('competition-v2/save'),
  club: { ...frozen('competition-v3/club'), history: undefined, results: [] },
};
const CODES = frozen('codes-v1/codes');
const PLACES = {
  'a competition’s pages': [
    ...['?page=new-competition&competition=groups', '?competition=league', '?competition=merged&page=organise', '?competition=cup', '?competition=cup&page=table', '?competition=groups~v2&page=versions'],
    ...['', '&page=table', '&page=fixtures', '&page=organise', '&page=wall-chart', '&dialog=share', '&dialog=menu', '&dialog=organise.dates'].map((view) => `?competition=groups${view}`),
    ...['fixture.league.2.7', 'fixture.league.4.5', 'team.1'].map((dialog) => `?competition=groups&dialog=${dialog}`),
  ],
  'an afternoon’s pages': [
    ...['', '&dialog=board.1', '&dialog=organise.boards', '&page=screen', '&page=sheets', '&page=organise'].map((view) => `?competition=boards${view}`),
    ...['?page=new-competition', '?page=new-competition&competition=boards', '?page=new-competition&competition=club', '?competition=club', '?competition=club&page=table', '?competition=club&dialog=just-play'],
    ...['?competition=cup&page=certificates', '?dialog=scan', `#${CODES.board.split('#')[1]}`],
  ],
  'the start page and what it leads to': [
    ...['', '?page=new', '?page=blank&format=solo', '?page=blank&format=holy-moly', '?match=bad', '#match=broken'],
    ...['?dialog=paste', '?match=busy~v2&page=versions'],
  ],
  'the records': [
    ...['?page=records', '?page=records&dialog=bests', '?page=sides', '?page=dice', '?page=records&side=Nobody'],
    ...['', '&against=Otters', '&dialog=menu', '&dialog=spellings'].map((more) => `?page=records&side=Badgers${more}`),
    ...[SAVES.family.line_ups.home[0].name, LONG.home].map((name) => `?page=records&side=${name}`),
  ],
  'Rules and the practice': ['?page=rules', '?page=rules&dialog=practice', '?page=rules&game=pocket-cricket&match=red', '?page=rules&match=spinner', '?page=practice'],
  'the lists and Settings': ['?page=matches', '?page=competitions', '?page=settings', '?page=deleted', '?page=settings&dialog=pass-on'],
  'the people in a match': ['?match=family&page=fridge', '?match=family&dialog=print', '?match=named&dialog=powers', '?match=card&page=sheet'],
  'the pad': Object.keys(SAVES).map((id) => `?match=${id}`),
  'a match’s other pages and dialogs': [
    ...['won&page=sheet', 'busy&page=sheet', 'red&page=sheet', 'level&page=sheet', 'busy&page=scoreboard', 'won&page=scoreboard'].map((view) => `?match=${view}`),
    ...['menu', 'powers', 'share', 'shortcuts', 'details', 'tool.i', 'tool.s', 'tool.v'].map((dialog) => `?match=busy&dialog=${dialog}`),
  ],
};

const settle = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Goes to an address within the running app, which spares loading it and axe again. */
async function go(page, address) {
  await page.evaluate((address) => {
    history.pushState(null, '', address || './');
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await settle(page);
}

/** Opens `place` from a page of another kind, so that nothing is left of the place before. */
async function arrive(umpire, place) {
  const { page } = umpire;
  await go(page, '?page=versions&match=none');
  const left = page.getByText('has only one version here now');
  await left.waitFor();
  await go(page, place);
  await umpire.drawn(place).waitFor();
  await expect(left).toHaveCount(0);
  if (place.includes('dialog=')) await umpire.dialog.waitFor();
  await settle(page);
}

async function storeAll(umpire) {
  await umpire.visit();
  await umpire.store({ bad: '{', ...Object.fromEntries(Object.entries(SAVES).map(([id, file]) => [id, JSON.stringify(file)])) });
  await umpire.page.evaluate((save) => localStorage.setItem('rowl-call:bin:match:1:gone', save), JSON.stringify(SAVES.won));
  await umpire.store(Object.fromEntries(Object.entries(COMPETITIONS).map(([id, file]) => [id, JSON.stringify(file)])), 'competition');
  await umpire.visit();
}

const tourOf = (places) =>
  async function tour(umpire, check) {
    await storeAll(umpire);
    for (const place of places) {
      await arrive(umpire, place);
      await umpire.unfoldAll();
      await check(place);
    }
  };

/** Between them they reach every page and dialog. Each is a test of its own, so that they run side by side. */
const TOURS = {
  ...Object.fromEntries(Object.entries(PLACES).map(([name, places]) => [name, tourOf(places)])),

  async 'a newcomer’s pages'(umpire, check) {
    await umpire.visit();
    await check('the empty start page');
    await umpire.home.practice('Pocket Cricket').click();
    for (let tap = 0; tap < 5; tap += 1) await umpire.pad.wantedKey.click();
    await umpire.button('Play Pocket Cricket').waitFor();
    await check('after the practice');
  },

  async 'the forms'(umpire, check) {
    const { page, setup } = umpire;
    await tourOf(['?page=new'])(umpire, check);
    for (const choice of ['It’s Not Cricket!', 'Holy Moly']) await setup.choose(choice);
    await setup.openHouseRules();
    await check('house rules');
    await setup.done();
    await setup.openPeople();
    await page.getByLabel('Players for Home').fill('Sam\nGrandpa Christopher\nفاطمة');
    await page.getByLabel('Players for Away').fill('Sam\nJo');
    await page.getByLabel('Players for Away').fill('Okafor, Maya\nReed, Tom');
    await page.getByText('Where are the names?').waitFor();
    await settle(page);
    await umpire.dialog.evaluate((dialog) => dialog.scrollTo(0, 0));
    await check('line-ups with questions');
    await arrive(umpire, '?page=new');
    await check('New match with people');
    await arrive(umpire, '?page=new-competition');
    for (const occasion of ['One afternoon', 'A season', 'A club']) {
      await setup.choose(occasion);
      await page.getByLabel('Add names').fill(`${occasion} 1\n${occasion} 2`);
      await umpire.unfoldAll();
      await check(occasion);
    }
  },

  async 'the result and the sheet'(umpire, check) {
    await tourOf(['family', 'family&dialog=reopen', 'card', 'family&page=sheet', 'conceded', 'conceded&page=fridge', 'won&dialog=share'].map((view) => `?match=${view}`))(umpire, check);
    await arrive(umpire, new URL(await umpire.offeredLink()).hash);
    await check('a shared match');
  },

  'a match’s menu': tourOf([
    ...['menu', 'powers', 'stop', 'power.3', 'power.5', 'rename'].map((dialog) => `?match=busy&dialog=${dialog}`),
    ...['named&dialog=players.home', 'named&dialog=pieces', 'card&dialog=players.home', 'won&page=scoreboard&dialog=menu'].map((view) => `?match=${view}`),
  ]),

  async 'the steps of an amendment'(umpire, check) {
    await tourOf(['?match=busy&dialog=amend.1.1'])(umpire, check);
    for (const answer of ['Change its symbols', /^Single/, /followed the real/]) {
      await umpire.button(answer, umpire.dialog).click();
      await check(`amending: ${answer}`);
    }
  },

  async 'the big pad'(umpire, check) {
    await umpire.page.addInitScript(() => localStorage.setItem('rowl-call:big-pad', 1));
    await storeAll(umpire);
    for (const place of ['busy', 'busy&dialog=more', 'busy&dialog=tool.o', 'rest', 'willows', 'spinner', 'late', 'won', 'stroke', 'red']) {
      await arrive(umpire, `?match=${place}`);
      await check(`the big pad: ${place}`);
    }
  },

  async 'the steps of a fixture'(umpire, check) {
    await storeAll(umpire);
    for (const [place, button] of [
      ['?competition=cup&dialog=fixture.knock-out.1.4', 'Correct the result'],
      ['?competition=cup&dialog=fixture.knock-out.1.4', 'Remove the result'],
      ['?competition=groups&dialog=fixture.league.2.7', 'Postpone it'],
      ['?competition=groups&dialog=fixture.league.2.7', 'Send it to another umpire'],
    ]) {
      await arrive(umpire, place);
      await umpire.button(button, umpire.dialog).click();
      await umpire.dialog.waitFor();
      await check(`${place}: ${button}`);
    }
    await arrive(umpire, '?competition=boards');
    await umpire.button('Result').first().click();
    await umpire.button('Save').click();
    await check('a result from paper, with its problem');
    await arrive(umpire, '?competition=club');
    await umpire.button(/^Make round/).click();
    await umpire.button(/ here$/).click();
    await check('a club’s round, with its register');
  },
};

const WCAG = { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** Only colours differ in the dark. */
const COLOURS = { runOnly: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] } };
const SCREENS = [
  ['at 320 px', { width: 320, height: 568 }, 16],
  ['in landscape', { width: 640, height: 360 }, 16],
  ['at 130% text', PHONE.viewport, 21],
  ['at 200% text', PHONE.viewport, 32],
];

test.describe('passes WCAG 2.2 AA by axe, in light and dark and on a laptop, and fits narrow, sideways and with large text', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(name, async ({ page, context, umpire }) => {
      const devtools = await context.newCDPSession(page);
      const use = async (viewport, textSize = 16) => {
        await page.setViewportSize(viewport);
        await devtools.send('Page.setFontSizes', { fontSizes: { standard: textSize } });
        await settle(page);
      };
      await tour(umpire, async (place) => {
        await checkType(page, place);
        await checkAxe(page, WCAG, place);
        await page.emulateMedia({ colorScheme: 'dark' });
        await checkAxe(page, COLOURS, `${place}, dark`);
        await page.emulateMedia({ colorScheme: 'light' });
        await use(LAPTOP.viewport);
        await checkAxe(page, WCAG, `${place}, on a laptop`);
        for (const [screen, viewport, textSize] of SCREENS) {
          await use(viewport, textSize);
          await checkFit(page, viewport.width, `${place}, ${screen}`);
        }
        await use(PHONE.viewport);
      });
    });
  }
});

test('a dialog holds focus, gives it back, and closes on Escape or Back', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  for (const close of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await umpire.button('Menu').press('Enter');
    await expect(umpire.button('Close', umpire.dialog)).toBeFocused();
    await umpire.button(/^Umpire’s powers/).press('Enter');
    await expect(umpire.dialog).toContainText('Swap ends');
    await umpire.key('four').evaluate((key) => key.focus());
    await expect(umpire.focusedInDialog).toHaveCount(1);
    await close();
    await expect(umpire.dialog).toHaveCount(0);
    await expect(umpire.button('Menu')).toBeFocused();
  }
  await umpire.pad.menu('Big scoreboard');
  await page.goBack();
  await umpire.pad.menu('Big scoreboard');
  await expect(page).toHaveURL(/page=scoreboard/);
  await page.goBack();
  await page.goBack();
  await expect(umpire.home.newMatch).toBeVisible();
});

test.describe('by keyboard alone', () => {
  test.use(LAPTOP);

  test('a match is set up and scored, and each outcome is announced', async ({ page, umpire }) => {
    await umpire.visit();
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
    await expect(umpire.home.newMatch).toBeFocused();
    await page.keyboard.press('Enter');
    await page.getByRole('radio', { name: 'Quick INC' }).press('ArrowDown');
    await page.keyboard.press('Enter');
    await umpire.pad.ready();
    await page.keyboard.type('518r4');
    await expect(page.getByRole('status').filter({ hasText: 'Four' })).toContainText('Four: 4 × 5 = 20Home: 20, Away: 0.');
    await page.keyboard.type('x2wtc66zy');
    await page.keyboard.type('s2');
    await expect(umpire.dialog).toHaveCount(0);
    await page.keyboard.type('m128m');
    await expect(umpire.sheet.verdict).toHaveText('Home won by 108 runs');
    const [log] = await umpire.savedLogs();
    expect(log.slice(0, 14)).toEqual(entries(`${OPENING},run,four,challenge,overturned,wide,take,caught,in dealer,six,shout-out away,time-up`));
  });

  test('focus stays on the pad when its question changes', async ({ umpire }) => {
    await umpire.open(match('rowly-poly', OPENING));
    await umpire.key('four').press('Enter');
    await expect(umpire.key('four')).toBeFocused();
    await umpire.key('caught').press('Enter');
    await expect(umpire.pad.keypad).toBeVisible();
    await expect.poll(() => umpire.pad.keypad.evaluate((keypad) => keypad.contains(document.activeElement))).toBe(true);
  });

  test('shortcuts are listed, and can be switched off', async ({ page, umpire }) => {
    await umpire.open(match('rowly-poly', OPENING));
    await umpire.pad.menu('Keyboard shortcuts');
    await expect(umpire.dialog.getByRole('row', { name: 'Caught' })).toHaveText('CaughtC');
    await umpire.dialog.getByRole('checkbox').uncheck();
    await page.keyboard.press('Escape');
    await page.keyboard.type('4');
    expect(await umpire.savedLogs()).toEqual([entries(OPENING)]);
  });
});
