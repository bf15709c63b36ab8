// The big pad, and that every question fits on either pad.

import { Fingers } from '../support/fingers.js';
import { expect, test } from '../support/fixtures.js';
import { OPENING, entries, match } from '../support/matches.js';

test.use({ viewport: { width: 375, height: 553 } });

const ALIKE = { home: 'The Old Wallingfordians First XI', away: 'The Old Wallingfordians Second XI' };

for (const format of ['quick-inc', 'bang-bang-crumble', 'rowly-poly', 'holy-moly', 'standard', 'solo', 'ashes']) {
  test(`every question of ${format} fits both pads, with names that begin alike`, async ({ umpire }) => {
    await umpire.open(match(format, '', { ...ALIKE, house_rules: /inc|bang/.test(format) ? { leg_seconds: 3600 } : {} }));
    const { faults, questions, isOver } = await umpire.pad.walk();
    expect([faults, isOver]).toEqual([[], true]);
    expect(questions.length).toBeGreaterThan(5);
  });
}

test('the spinner for a match’s last delivery is in sight, with the coin, and so are both teams’ Shout Outs', async ({ page, umpire }) => {
  await umpire.open(match('bang-bang-crumble', `${OPENING},six,time-up,${OPENING},dot*20,rowler teezer,dot*20,rowler grinner,dot*9`, ALIKE));
  await umpire.pad.openTool('Shout Out');
  await expect(umpire.pad.labels(umpire.dialog)).toHaveText(['…First XI', '…Second XI']);
  await page.goBack();
  await umpire.tap('six,challenge');
  for (const control of [umpire.key('penalty'), umpire.key('spin-again'), umpire.button(/Toss a coin/)]) await expect(control).toBeInViewport({ ratio: 1 });
  await umpire.button(/Toss a coin/).click();
  expect((await umpire.savedLogs())[0].at(-1)).toMatch(/^umpire-(upheld|overturned)$/);
  await expect(umpire.sheet.verdict).toContainText('won');
  await expect(umpire.pad.labels(umpire.main)).toHaveText(['Undo']);
});

test('with large text it comes on by itself, and a leg is played on it by touch', async ({ page, context, umpire }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const fingers = await Fingers.on(page);
  await umpire.open(match('rowly-poly'));
  const script = `${OPENING},six,Out,caught,More,challenge,upheld,More,wide,take,More,rowler teezer,single`;
  for (const step of entries(script)) {
    await fingers.wait(300);
    await fingers.tap(/^[A-Z]/.test(step) ? umpire.button(step) : umpire.key(step));
    await page.waitForFunction(() => document.getAnimations().length === 0);
  }
  expect(await umpire.savedLogs()).toEqual([entries(script).filter((step) => /^[a-z]/.test(step))]);
  await expect(umpire.pad.labels()).toHaveText(['Undo', 'More', 'Out', 'Dot', 'Single', 'Four', 'Six']);
  const { scores, cue, undo, answers } = umpire.pad;
  await expect(scores).toHaveCount(2);
  for (const part of [...(await scores.all()), cue, undo, umpire.pad.delivery('1.4'), ...(await answers.all())]) await expect(part).toBeInViewport({ ratio: 1 });
});

test('anyone can choose it, and it is remembered', async ({ umpire }) => {
  await umpire.open(match('standard', 'fast'));
  await umpire.pad.flip('Big pad');
  await umpire.visit();
  await umpire.home.resume.click();
  await umpire.button('Blue').click();
  await umpire.tap('big-hit');
  await expect(umpire.pad.homeScore).toHaveText('6/0');
});

test('the big scoreboard says whose roll it is and what to move, and follows a rematch that was set up before it', async ({ page, context, umpire }) => {
  await umpire.open(match('bang-bang-crumble', `${OPENING},six,time-up,${OPENING},time-up`));
  const oldBoard = `${page.url()}&page=scoreboard`;
  await umpire.button('Rematch').click();
  const screen = umpire.at(await context.newPage());
  await screen.page.goto(oldBoard);
  await expect(screen.sheet.verdict).toHaveText('Badgers won by 30 runs');
  await umpire.tap(`${OPENING},single`);
  await expect(screen.pad.cue).toHaveText('Swap ends: Bludger faces');
  await expect(screen.pad.question).toHaveText('Badgers: rowl the Grinner dice');
});

async function onTheBigPad(umpire, file) {
  await umpire.page.addInitScript(() => localStorage.setItem('rowl-call:big-pad', 1));
  await umpire.open(file);
}

for (const [format, script, needed, folded] of [
  ['rowly-poly', `${OPENING},caught,in dealer`, ['Dealer faces', '11 lives', 'Dealer may change'], ['2 of 50', '0 won', '6 tokens']],
  ['quick-inc', 'in wheeler,rowler grinner', ['Rowl again'], ['50 more for +50']],
  ['ashes', 'fast,dot,fast,in-the-air,shot-at-stumps', ['0.1 overs', 'not out'], ['2 reviews']],
]) {
  test(`in ${format} it shows ${needed.join(', ')}, and under More ${folded.join(', ')}`, async ({ umpire }) => {
    await onTheBigPad(umpire, match(format, script));
    for (const words of needed) await expect(umpire.pad.shown(words)).toBeInViewport({ ratio: 1 });
    await umpire.button('More').click();
    const details = await umpire.pad.details();
    for (const words of folded) await expect(details).toContainText(words);
  });
}

test('Redo stays under a finger that repeats, whatever the question becomes', async ({ page, umpire }) => {
  const played = entries(`${OPENING},wide,take,caught,in dealer,run+,single`);
  await onTheBigPad(umpire, match('rowly-poly', played.join()));
  const fingers = await Fingers.on(page);
  for (let undone = 0; undone < played.length; undone += 1) await fingers.tap(page.getByTestId('undo'));
  await fingers.tap(umpire.button('More'));
  const spot = await fingers.spot(umpire.pad.redo);
  for (let redone = 0; redone < played.length; redone += 1) await fingers.tap(spot);
  expect(await umpire.savedLogs()).toEqual([played]);
});

test('More is grouped', async ({ umpire }) => {
  await onTheBigPad(umpire, match('rowly-poly', OPENING));
  await umpire.button('More').click();
  await expect(umpire.dialog.getByRole('heading')).toHaveText(['More', 'Extra', 'Rowler', 'Another die']);
  await expect(umpire.pad.labels(umpire.dialog.getByRole('region', { name: 'Extra' }))).toHaveCount(4);
});

test('when the Rowler must change, More has only what can be tapped', async ({ umpire }) => {
  await onTheBigPad(umpire, match('rowly-poly', `${OPENING},dot*20`));
  await umpire.button('More').click();
  await expect(umpire.pad.labels(umpire.dialog)).toHaveText(['Redo', 'Details', 'Challenge', 'Tag']);
  await umpire.dialog.getByText('It has been rowled already').click();
  await umpire.key('six').click({ force: true });
  await umpire.button('Let it stand').click();
  expect((await umpire.savedLogs())[0].at(-1)).toBe('let-stand six');
});
