// How calm the pad is, what it keeps one tap away, its events and its breaks.

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, competitionCase, entries, match, playersCase } from '../support/matches.js';

const SMALL = { width: 375, height: 553 };
const FORTY_NINE_DOTS = 'dot*20,rowler teezer,dot*20,rowler grinner,dot*9';

test.use({ viewport: SMALL });

for (const [format, controls, words] of [['rowly-poly', 25, 65], ['quick-inc', 22, 60], ['standard', 18, 60], ['ashes', 18, 60]]) {
  test(`no question of ${format} has more than ${controls} controls and ${words} words in sight`, async ({ page, umpire }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    const line_ups = { home: ['Maya', 'Gran', 'Tom'], away: ['Priya', 'Dad', 'Ollie'] };
    await umpire.open(match(format, '', { line_ups: format === 'ashes' ? undefined : line_ups, house_rules: format === 'quick-inc' ? { leg_seconds: 3600 } : {} }));
    const { faults, busiest, isOver } = await umpire.pad.walk();
    expect([faults, isOver]).toEqual([[], true]);
    expect(busiest.controls).toBeLessThanOrEqual(controls);
    expect(busiest.words, busiest.text).toBeLessThanOrEqual(words);
    expect(busiest.words).toBeGreaterThan(30);
  });
}

test('every symbol is one tap, but for the extras, whose key says that it opens them', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  for (const entry of entries('dot,single,four,six,caught,direct-hit,rowled,ran-out,run,edge,fielder,keeper,fumble,run+')) await expect(umpire.key(entry)).toBeInViewport({ ratio: 1 });
  await expect(umpire.button('Extra')).toHaveAttribute('data-opens', 'wide,no-ball,fast-ball,leg-bye');
  await expect(umpire.button('Tag')).toHaveAttribute('data-opens', /^tag bludger,.*,tag dealer$/);
  await expect(umpire.button('Menu')).toHaveAttribute('data-opens', 'shout-out home,shout-out away');
  await expect(page.getByText('Shout Out')).toHaveCount(0);
  await umpire.pad.touch(await Fingers.on(page), 'leg-bye,take,shout-out away,caught');
  expect((await umpire.savedLogs())[0].slice(3)).toEqual(entries('leg-bye,take,shout-out away,caught'));
  await expect(umpire.button('Extra')).toBeDisabled();
});

test('Redo is offered once there is something to redo, and moves no key', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},four,six`));
  const places = () => umpire.pad.keys.evaluateAll((keys) => keys.map((key) => JSON.stringify(key.getBoundingClientRect())));
  const before = await places();
  await expect(umpire.pad.redo).toHaveCount(0);
  await umpire.pad.undo.click();
  await expect(umpire.pad.redo).toHaveText('RedoSix');
  await expect(umpire.pad.consequence).toHaveText('Undone: Six');
  expect([await places(), (await umpire.pad.count()).controls]).toEqual([before, 25]);
  await umpire.pad.menu('Details');
  await expect(umpire.dialog).toContainText('6 tokens');
});

test('people come before pieces', async ({ umpire }) => {
  const line_ups = playersCase('rowly-poly').line_ups;
  const who = (piece) => line_ups.home.find(({ plays }) => plays.includes(piece)).name;
  await umpire.open(match('rowly-poly', `${OPENING},four`, { line_ups }));
  await expect(umpire.pad.news).toContainText(`${who('wheeler')} faces Wheeler`);
  await umpire.tap('single');
  await expect(umpire.pad.cue).toHaveText(`Swap ends: ${who('bludger')} faces`);
  await umpire.tap('caught');
  await expect(umpire.pad.cue).toHaveText(`Caught! ${who('bludger')} is out`);
  await expect(umpire.pad.consequence).toHaveText('Bludger to the box');
  await expect(umpire.key('in dealer')).toContainText(`${who('dealer')}Dealer ×6`);
});

test('limits, tokens and the pavilion are one tap away until they matter', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},six,four,end-leg,in dicer,in dealer,rowler grinner,dot,four`));
  expect((await umpire.pad.count()).text).not.toMatch(/may rowl|must rowl|token|of 5|had/);
  const details = await umpire.pad.details();
  for (const words of ['0 won · 6 tokens', 'Badgers had 50 here', '3 of 50', 'Must rowl 5', '2 of 5 faced', 'Disputes the 16 runs', '×4']) await expect(details).toContainText(words);
  await expect(details.getByRole('listitem').filter({ hasText: /^Dealer/ }).getByRole('img')).toHaveAccessibleName('1 life');
  await page.goBack();
  await umpire.pad.rush('dot*16');
  await expect(umpire.pad.flags).toHaveText(['Grinner: 2 left in this spell']);
});

for (const [reducedMotion, moves] of [['no-preference', true], ['reduce', false]]) {
  test(`each event is its own, lasts under a second and never takes a tap, with motion: ${reducedMotion}`, async ({ page, umpire }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      Object.assign(window, { moved: [], felt: 0 });
      navigator.vibrate = (pattern) => (window.felt += Number(Array.isArray(pattern)));
      addEventListener('animationstart', ({ target, animationName }) => {
        const { animationDuration, pointerEvents } = getComputedStyle(target);
        window.moved.push([animationName, parseFloat(animationDuration) < 1, pointerEvents].join());
      });
    });
    await umpire.open(match('rowly-poly', `${OPENING},six*2,four,end-leg,${OPENING}`));
    const fingers = await Fingers.on(page);
    const events = [['six', 'Six for Wheeler!'], ['six', 'Six for Wheeler!'], ['caught', 'Caught! Wheeler is out'], ['in wheeler,six', 'Target passed!']];
    for (const [index, [script, said]] of events.entries()) {
      await umpire.pad.touch(fingers, script);
      await expect(umpire.pad.cue).toHaveText(said);
      await page.waitForFunction((count) => window.moved.length === count, moves ? index + 1 : 0);
    }
    const expected = ['over-the-rope', 'over-the-rope', 'topple', 'burst'].map((name) => `${name},true,none`);
    expect(await page.evaluate(() => [window.moved, window.felt])).toEqual([moves ? expected : [], 4]);
  });
}

test('a finish on the last delivery is told as it happens, and not when the result is opened later', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', `in wheeler,rowler grinner,six*2,time-up,in wheeler,rowler grinner,${FORTY_NINE_DOTS}`));
  await umpire.tap('four');
  await expect(umpire.pad.cue).toHaveText('A last-ball finish!');
  await expect(umpire.pad.consequence).toHaveText('Target passed · Four: 4 × 5 = 20');
  await page.reload();
  await expect(umpire.sheet.verdict).toHaveText('Otters won by 10 runs');
  await expect(umpire.pad.news).toHaveCount(0);
});

test('a break says one number, what is needed and what to do, and one tap goes on', async ({ page, umpire }) => {
  await umpire.open(match('bang-bang-crumble', `${OPENING},six,wide,take,time-up`));
  await expect(umpire.pad.break).toHaveText('Badgers made 32 Otters must score 33 to win');
  await expect(umpire.pad.cue).toHaveText('Swap dice. All Willows back in the pavilion');
  await expect(umpire.pad.sums.getByRole('listitem')).toHaveText(['BRV runs30', 'Extras2', 'Wheeler top-scored30']);
  await expect(umpire.key('in dealer')).toHaveCount(0);
  await expect(umpire.button('Otters to bat')).toHaveAttribute('data-opens', /^in bludger,.*,in dealer$/);
  await (await Fingers.on(page)).doubleTap(umpire.button('Otters to bat'));
  await expect(umpire.pad.question).toHaveText('Otters: who opens?');
  await umpire.tap('in dealer');
  await umpire.pad.undo.click();
  await expect(umpire.pad.break).toBeVisible();
});

for (const [format, script, score] of [
  ['quick-inc', `in dealer,rowler teezer,run,four,caught,in wheeler,dot*18,rowler grinner,dot*20,rowler teezer,dot*9,six,in dicer`, '114'],
  ['rowly-poly', `${OPENING},run+,single,stop,no-ball,take,six,challenge,upheld,dot*4,tag dealer,dot*13,rowler teezer,dot*20,rowler grinner,dot*10,in dicer`, '6'],
  ['standard', 'fast,hook,runs 1,no-ball,big-hit,spin,in-the-air,fielded,clean-bowled,swing,dot,bouncer,four', '12/1'],
]) {
  test(`a leg or an over of ${format} is played by touch in the smallest window`, async ({ page, umpire }) => {
    await umpire.open(match(format, '', { house_rules: format === 'quick-inc' ? { leg_seconds: 3600 } : {} }));
    await umpire.pad.touch(await Fingers.on(page), script);
    expect(await umpire.savedLogs()).toEqual([entries(script)]);
    await expect(umpire.pad.homeScore).toHaveText(score);
  });
}

test('each of a match’s pages has its handles, and a running clock is in sight on it', async ({ page, umpire }) => {
  await page.clock.install();
  await umpire.open(match('quick-inc', 'in dealer,rowler teezer', { id: 'timed' }));
  await umpire.tap('four');
  for (const view of ['', '&page=sheet', '&page=scoreboard', '&page=fridge']) {
    await umpire.visit(`?match=timed${view}`);
    await expect(umpire.pad.timeLeft, view).toBeInViewport({ ratio: 1 });
    for (const handle of ['undo', 'sheet', 'export']) await expect(page.getByTestId(handle), `${view} ${handle}`).toHaveCount(1);
  }
  await umpire.pad.openRules();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('timer')).toHaveText(/^1:\d\d$/);
  await page.mouse.wheel(0, 2000);
  await expect(page.getByRole('timer')).toBeInViewport({ ratio: 1 });
});

test('a fixture’s match names its competition and leads back to it, however it was reached', async ({ page, organiser }) => {
  await organiser.openCompetition(competitionCase('not-begun', { name: 'Thursday Club', teams: ['Badgers', 'Otters'] }));
  await organiser.button('Score').click();
  await organiser.button('Score it').click();
  await organiser.tap('in dealer');
  await organiser.visit();
  await organiser.home.resume.click();
  await expect(page.getByRole('banner').getByText('Thursday Club', { exact: true })).toBeVisible();
  await organiser.link('Back to Thursday Club').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thursday Club');
});
