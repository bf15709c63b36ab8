// What someone who has just opened the box does, on the smallest iPhone's screen.

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, match } from '../support/matches.js';

test.use({ viewport: { width: 375, height: 553 } });

const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
/** Whether its middle is on the screen with nothing drawn over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    element.style.pointerEvents = 'auto';
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('the names, the people, the format and the toss are in sight', async ({ page, umpire }) => {
  await umpire.visit('?page=new');
  const { rosters, houseRules } = umpire.setup;
  for (const control of [page.getByLabel('Away team'), rosters.last(), page.getByRole('radio', { name: 'Holy Moly' }), umpire.button('Toss'), houseRules]) {
    expect(await isInSight(control), String(control)).toBe(true);
  }
});

test('at 360 × 640 New match is one screen in every format, with three a side and their series', async ({ page, umpire }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const line_ups = { home: ['Maya', 'Tom', 'Priya'], away: ['Gran', 'Dad', 'Ollie'] };
  await umpire.open(match('quick-inc', QUICK_WIN, { line_ups }));
  await umpire.visit('?page=new');
  for (const team of ['Badgers', 'Otters']) {
    expect(await scrolls(page), `before ${team}`).toBe(false);
    await umpire.button(team).click();
  }
  await expect(umpire.setup.rosters).toHaveText(['Badgers: Maya, Tom, Priya', 'Otters: Gran, Dad, Ollie']);
  await expect(umpire.setup.series).toBeVisible();
  for (const format of ['Quick INC', 'Bang Bang Crumble', 'Rowly Poly', 'Holy Moly', 'Pocket Cricket', 'Ashes', 'Solo']) {
    await umpire.setup.choose(format);
    expect([await scrolls(page), await isInSight(umpire.button('Start match'))], format).toEqual([false, true]);
  }
});

for (const [reducedMotion, moves] of [['no-preference', true], ['reduce', false]]) {
  test(`the coin chooses a side, and never holds up the next tap, with motion: ${reducedMotion}`, async ({ page, umpire }) => {
    await page.emulateMedia({ reducedMotion });
    await umpire.visit('?page=new');
    await page.evaluate(() => addEventListener('animationstart', ({ animationName }) => (window.moved ||= animationName === 'toss-coin')));
    const winner = await umpire.setup.toss();
    await expect(page.getByRole('radio', { name: winner })).toBeChecked();
    await page.screenshot();
    expect(await page.evaluate(() => Boolean(window.moved))).toBe(moves);
    await page.getByRole('radio', { name: winner === 'Home' ? 'Away' : 'Home' }).tap();
    await expect(page.getByText(/coin says/)).toHaveCount(0);
  });
}

test('Enter in a name moves on, and seconds that cannot be read are refused in the form’s words', async ({ page, umpire }) => {
  await umpire.visit('?page=new');
  await page.getByLabel('Home team').fill('Badgers');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Otters\n');
  await expect(page.getByRole('radio', { name: 'It’s Not Cricket!' })).toBeFocused();
  await umpire.setup.openHouseRules();
  for (const seconds of ['6-0', '3']) {
    await page.getByLabel('Seconds a leg').fill(seconds);
    await umpire.button('Done').click();
    await expect(umpire.dialog.getByRole('alert')).toHaveText('Seconds a leg must be a whole number from 30 to 3600.');
  }
  await umpire.button('Close').click();
  await umpire.button('Start match').click();
  await expect(page.getByRole('alert')).toHaveText('Seconds a leg must be a whole number from 30 to 3600.');
  await umpire.setup.openHouseRules();
  await page.getByLabel('Seconds a leg').fill('60');
  await umpire.setup.done();
  await umpire.button('Start match').click();
  expect(await umpire.exported()).toMatchObject({ home: 'Badgers', away: 'Otters', house_rules: { leg_seconds: 60 } });
});

test('the pad says what to move and which die to pick up, and Quick INC what has no key', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.tap('single');
  await expect(umpire.pad.cue).toHaveText('Swap ends: Bludger faces');
  await expect(umpire.key('rowler teezer')).toContainText('×3');
  await expect(await umpire.pad.details()).toContainText('the 5 runs');
  await page.goBack();
  await umpire.tap('keeper');
  await expect(page.getByRole('img', { name: 'green, 8 sides' })).toBeVisible();
  await umpire.open(match('quick-inc', 'in dealer,rowler teezer'));
  await expect(umpire.pad.tips).toHaveText([/Wide, any extra or Run\+\? Rowl again/]);
  expect(await scrolls(page)).toBe(false);
});

test('Rematch, and Rematch again from the same result, is one rematch', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  const result = page.url();
  for (const [button, script] of [['Rematch', ''], ['Rematch', 'in dicer'], ['Resume the rematch', 'rowler teezer']]) {
    await umpire.button(button).click();
    await umpire.pad.answers.first().waitFor();
    await expect(umpire.button(/ematch/)).toHaveCount(0);
    await umpire.tap(script);
    await page.goto(result);
  }
  expect(await umpire.savedLogs()).toHaveLength(2);
  expect(await umpire.savedLogs()).toContainEqual(['in dicer', 'rowler teezer']);
});

test('a break fits the screen with every kind of sum, and a result has its score and what to do next in sight', async ({ page, umpire }) => {
  const leg = `${OPENING},wide,take,six,challenge,penalty,shout-out home,adjust away 5,dot*18,rowler teezer,dot*20,rowler grinner,dot*10`;
  for (const file of [match('bang-bang-crumble', leg), match('bang-bang-crumble', `${leg},${OPENING},six,time-up`), match('ashes', 'fast,four,clean-bowled*30'), match('ashes', 'clean-bowled*10,fast,four,clean-bowled*20'), caseFile('inc-match-holy-moly-1')]) {
    await umpire.open(file);
    if (await umpire.sheet.board.count()) {
      for (const part of [umpire.sheet.board, umpire.pad.undo]) await expect(part).toBeInViewport({ ratio: 1 });
    } else expect(await scrolls(page), file.log.slice(-3).join()).toBe(false);
  }
});

for (const [reducedMotion, moves] of [['no-preference', true], ['reduce', false]]) {
  test(`the result has the winner, the story and every innings, with motion: ${reducedMotion}`, async ({ page, umpire }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => addEventListener('animationstart', () => (window.moved = true)));
    const innings = `${OPENING},six,caught,end-leg,in dealer,in dicer,rowler teezer,single,end-leg`;
    await umpire.open(match('rowly-poly', `${innings},${innings}`));
    await umpire.pad.undo.click();
    await page.evaluate(() => (window.moved = false));
    await umpire.pad.redo.click();
    await expect(umpire.sheet.verdict).toHaveText('Badgers won by 2 innings to 0');
    await expect(umpire.sheet.inningsRows).toHaveText(['Innings12Won', 'Badgers30302', 'Otters770']);
    await expect(umpire.sheet.verdict).toBeInViewport({ ratio: 1 });
    await expect(umpire.sheet.sentences().first()).toHaveText('Badgers’ Wheeler scored most: 60 runs off 4 deliveries.');
    await expect(umpire.sheet.nextSteps).toHaveText(['Rematch', 'Share', 'Print', /^Undo/]);
    await page.screenshot();
    expect(await page.evaluate(() => Boolean(window.moved))).toBe(moves);
  });
}

for (const [width, height] of [[768, 1024], [1024, 1366], [1280, 720], [1920, 1080]]) {
  test(`at ${width} × ${height} the keys are the size of keys, beside the sheet`, async ({ page, umpire }) => {
    await page.setViewportSize({ width, height });
    await umpire.open(match('rowly-poly', OPENING));
    for (const script of ['', 'wide', 'take,run+', 'ran-out']) {
      await umpire.tap(script);
      const keys = await umpire.pad.keyHeights();
      expect(keys.length, script).toBeGreaterThan(0);
      expect(keys.filter(([key, icon]) => key > 260 || key > 5.5 * icon), script).toEqual([]);
      expect(await scrolls(page)).toBe(false);
    }
    await expect(umpire.sheet.liveDeliveries).toBeInViewport();
  });
}

test('each die keeps its colour in the dark', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  const colours = () => umpire.pad.dieKeys.evaluateAll((keys) => keys.map((key) => getComputedStyle(key).boxShadow));
  const light = await colours();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect([await colours(), new Set(light).size]).toEqual([light, 4]);
});

test('on its side, a phone has the whole of a dismissal and a break with Undo staying put, and a result in sight', async ({ page, umpire }) => {
  await page.setViewportSize({ width: 667, height: 335 });
  await umpire.open(match('bang-bang-crumble', OPENING));
  const undo = await page.getByTestId('undo').boundingBox();
  for (const script of ['dot*9,caught', 'time-up', `${OPENING},six`]) {
    await umpire.tap(script);
    expect([await scrolls(page), await page.getByTestId('undo').boundingBox()], script).toEqual([false, undo]);
  }
  await umpire.tap('time-up');
  for (const part of [umpire.sheet.verdict, umpire.button('Rematch'), umpire.pad.undo]) expect(await isInSight(part), String(part)).toBe(true);
});

for (const [device, viewport, colorScheme] of [
  ['a small phone', { width: 375, height: 553 }, 'light'],
  ['a tablet', { width: 768, height: 1024 }, 'dark'],
  ['a laptop', { width: 1280, height: 720 }, 'light'],
]) {
  test(`on ${device}, a first match of each game is played by touch alone`, async ({ page, umpire }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const fingers = await Fingers.on(page);
    for (const [game, script, result] of [
      ['It’s Not Cricket!', QUICK_WIN, 'Home won by 10 runs'],
      ['Pocket Cricket', 'fast,hook,runs 3,clean-bowled*10,spin,four,clean-bowled*10', 'Away won by 1 run'],
    ]) {
      await umpire.visit();
      for (const control of [umpire.home.newMatch, page.getByRole('radio', { name: game }), umpire.button('Start match')]) {
        await fingers.tap(control);
      }
      await umpire.pad.touch(fingers, script);
      await expect(umpire.sheet.verdict).toHaveText(result);
      for (const part of [umpire.sheet.board, umpire.button('Rematch')]) expect(await isInSight(part)).toBe(true);
    }
  });
}

test('a house rule belongs to the format that it was set under, and shows on the form', async ({ page, umpire }) => {
  await umpire.visit('?page=new');
  await umpire.setup.openHouseRules();
  for (let flips = 0; flips < 2; flips += 1) await page.getByLabel('Tagging').click();
  await page.getByLabel(/^Seconds/).fill('60');
  await umpire.setup.done();
  await expect(umpire.setup.formatNote).toContainText('House rules: 60 seconds');
  for (const [format, blurb] of [['Bang Bang Crumble', /^Fifteen minutes/], ['Rowly Poly', /^The standard game/]]) {
    await page.getByRole('radio', { name: format }).check();
    await expect(umpire.setup.formatNote).toHaveText(blurb);
  }
  await umpire.button('Start match').click();
  await expect(umpire.button('Tag')).toBeVisible();
  expect((await umpire.exported()).house_rules).toEqual({});
});
