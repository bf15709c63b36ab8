import { Fingers } from '../support/fingers.js';
import { expect, test as base } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, entries, match } from '../support/matches.js';

const test = base.extend({
  fingers: async ({ page }, use) => use(await Fingers.on(page)),
});

/** What was entered after the opening. */
const entered = async (umpire) => (await umpire.savedLogs())[0].slice(3).join();

test('two thumbs that overlap count in the order in which they pressed', async ({ umpire, fingers }) => {
  await umpire.open(match('rowly-poly', OPENING));
  for (const lifts of [[0, 1], [1, 0]]) {
    await fingers.wait(400);
    await fingers.press(umpire.key('four'), 0);
    await fingers.wait(40);
    await fingers.press(umpire.key('six'), 1);
    for (const finger of lifts) await fingers.lift(finger);
  }
  expect(await entered(umpire)).toBe('four,six,four,six');
});

test('a thumb that rests on the edge of the glass, or on a key, neither blocks a tap nor scores', async ({ umpire, fingers }) => {
  await umpire.open(match('rowly-poly', OPENING));
  const dot = await fingers.spot(umpire.key('dot'));
  for (const [rest, since] of [[{ x: 2, y: dot.y }, 0], [{ x: 8, y: dot.y }, 0], [dot, 2000]]) {
    await fingers.wait(400);
    await fingers.press(rest, 1);
    await fingers.wait(since);
    await fingers.tap(umpire.key('four'));
    await fingers.lift(1);
  }
  expect(await entered(umpire)).toBe('four,four,four');
});

test('two contacts on one key are one press, and a thumb that has slid off stays cancelled when the other taps', async ({ umpire, fingers }) => {
  await umpire.open(match('rowly-poly', OPENING));
  const four = await fingers.spot(umpire.key('four'));
  await fingers.press(four, 0);
  await fingers.press({ x: four.x + 12, y: four.y }, 1);
  for (const finger of [0, 1]) await fingers.lift(finger);
  await fingers.wait(400);
  await fingers.press(umpire.key('dot'), 1);
  await fingers.slide(0, -200, 1);
  await fingers.press(umpire.key('six'));
  for (const finger of [0, 1]) await fingers.lift(finger);
  expect(await entered(umpire)).toBe('four,six');
});

test('a slide within a key is a press, a slide off it is not, and neither scrolls', async ({ page, umpire, fingers }) => {
  await umpire.open(match('rowly-poly', OPENING));
  for (const [entry, x, y] of [['four', 0, 24], ['six', -24, 0], ['single', 0, -120], ['run', 0, 160]]) {
    await fingers.wait(400);
    await fingers.press(umpire.key(entry));
    await fingers.slide(x, y);
    await fingers.lift();
  }
  expect(await entered(umpire)).toBe('four,six');
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY)).toBe('none');
});

test('a long press is one press, seen while it lasts and felt when it counts, and selects nothing', async ({ page, umpire, fingers }) => {
  await page.addInitScript(() => {
    window.felt = 0;
    navigator.vibrate = () => (window.felt += 1);
  });
  await umpire.open(match('rowly-poly', OPENING));
  await fingers.press(umpire.key('four'));
  await expect(umpire.key('four')).toHaveAttribute('data-pressed');
  await page.waitForTimeout(1200);
  await fingers.wait(1200);
  await fingers.lift();
  await expect(umpire.key('four')).not.toHaveAttribute('data-pressed');
  await fingers.tap(umpire.key('rowler cruiser'));
  expect(await entered(umpire)).toBe('four');
  expect(await page.evaluate(() => [window.felt, getSelection().toString()])).toEqual([1, '']);
});

test('a bounce counts once, and the same key a moment later counts again', async ({ umpire, fingers }) => {
  await umpire.open(match('standard'));
  await fingers.doubleTap(umpire.key('clean-bowled'));
  await expect(umpire.pad.homeScore).toHaveText('0/1');
  await fingers.repeat(umpire.key('clean-bowled'), 3, 370);
  await expect(umpire.pad.homeScore).toHaveText('0/4');
});

test('a bounce does not answer the next question, but a different key counts at once', async ({ umpire, fingers }) => {
  await umpire.open(match('rowly-poly', OPENING));
  await fingers.doubleTap(umpire.key('caught'));
  await fingers.tap(umpire.key('in dealer'));
  const [dot, single] = [await umpire.key('dot').boundingBox(), await umpire.key('single').boundingBox()];
  await fingers.tap({ x: dot.x + dot.width - 6, y: dot.y + 30 });
  await fingers.wait(40);
  await fingers.press({ x: single.x + 6, y: dot.y + 30 });
  await fingers.lift();
  expect(await entered(umpire)).toBe('caught,in dealer,dot,single');
});

test('on the pad, a mouse, a keyboard and a script are never dropped', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.key('dot').dblclick();
  await page.keyboard.type('44');
  await umpire.key('six').evaluate((key) => [key.click(), key.click()]);
  await umpire.key('caught').dblclick();
  expect(await entered(umpire)).toMatch(/^dot,dot,four,four,six,six,caught,in \w+$/);
});

test('Undo and Redo repeat as fast as they are tapped, across a result', async ({ page, umpire, fingers }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await fingers.repeat(page.getByTestId('undo'), 6, 60);
  expect(await umpire.savedLogs()).toEqual([entries(QUICK_WIN).slice(0, 2)]);
  await fingers.repeat(umpire.pad.redo, 6, 60);
  expect(await umpire.savedLogs()).toEqual([entries(QUICK_WIN)]);
});

test('a double tap starts the clock, and does not pause it', async ({ umpire, fingers }) => {
  await umpire.open(match('quick-inc', 'in dealer,rowler teezer'));
  await fingers.doubleTap(umpire.pad.clock);
  await expect(umpire.pad.clock).toContainText('Tap to pause');
});

test('the second tap on a dialog’s button never reaches the pad', async ({ page, umpire, fingers }) => {
  await umpire.open(match('rowly-poly', `${OPENING},dot`));
  await umpire.pad.power('Adjust a score');
  await umpire.dialog.getByLabel('Runs').fill('5');
  await umpire.button('Record it').first().click({ trial: true });
  await fingers.doubleTap(umpire.button('Record it').first());
  await expect(umpire.dialog).toHaveCount(0);

  await fingers.tap(umpire.pad.delivery('1.1'));
  await umpire.button('Delete it').click();
  await fingers.doubleTap(umpire.button('Cancel'));
  await expect(umpire.dialog).toHaveCount(0);

  const undo = await fingers.spot(page.getByTestId('undo'));
  await umpire.pad.openTool('Shout Out');
  await fingers.doubleTap(undo);
  await expect(umpire.dialog).toHaveCount(0);
  expect(await entered(umpire)).toBe('dot,adjust home 5');
});

test('two taps on a bin, however far apart, delete one match, whose row stays as its Undo', async ({ umpire, fingers }) => {
  for (const id of ['one', 'two', 'three']) await umpire.open(match('quick-inc', id === 'three' ? 'in dealer' : QUICK_WIN, { id }));
  await umpire.visit();
  await umpire.home.chooseToDelete();
  for (const gap of [90, 260, 600]) {
    await umpire.home.deleteButtons.first().scrollIntoViewIfNeeded();
    await fingers.repeat(umpire.home.deleteButtons.first(), 2, gap);
    await expect(umpire.home.rows.first()).toContainText('Deleted Badgers v Otters.');
    expect(Object.keys(await umpire.saves()).toSorted()).toEqual(['one', 'two']);
    await fingers.tap(umpire.button('Undo'));
    await expect(umpire.home.deleteButtons).toHaveCount(3);
  }
});

test('off the keys a press is the browser’s own click, once, even straight after a scroll', async ({ page, umpire, fingers }) => {
  await page.addInitScript(() => {
    window.prints = [];
    window.print = () => window.prints.push(window.event.isTrusted);
  });
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.sheet.open();
  const print = await fingers.spot(umpire.button('Print'));
  await page.evaluate(() => addEventListener('touchstart', () => document.dispatchEvent(new Event('scroll')), true));
  await fingers.doubleTap(print);
  await expect.poll(() => page.evaluate(() => window.prints)).toEqual([true]);
});

test('a drag that begins on a button scrolls the page and presses nothing', async ({ page, umpire, fingers }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await umpire.visit('?page=new');
  await fingers.press(page.getByText('Holy Moly'));
  await fingers.slide(0, -60);
  await fingers.lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.getByRole('radio', { name: 'Quick INC' })).toBeChecked();
});

test('a whole leg is played by touch, from the start page', async ({ umpire, fingers }) => {
  await umpire.visit();
  await fingers.tap(umpire.home.newMatch);
  await fingers.tap(umpire.button('Start match'));
  const leg = entries('in wheeler,rowler grinner,run,four,edge,keeper,caught,in dealer,six*18,rowler teezer,dot*20,rowler grinner,single*10');
  for (const entry of leg) await fingers.tap(umpire.key(entry));
  expect(await umpire.savedLogs()).toEqual([leg]);
  await expect(umpire.pad.sums).toContainText('Fling for Fifty50');
});

test('the Rowler who is already chosen does nothing, and costs no challenge', async ({ umpire, fingers }) => {
  await umpire.open(match('rowly-poly', `${OPENING},six`));
  await expect(umpire.key('rowler grinner')).toBeDisabled();
  await fingers.tap(umpire.key('rowler grinner'));
  await fingers.tap(umpire.key('challenge'));
  expect(await entered(umpire)).toBe('six,challenge');
});

for (const [width, height] of [[360, 640], [375, 553], [412, 839], [640, 360], [1280, 720]]) {
  test(`Undo and Redo keep one place in every state of a match, at ${width} × ${height}`, async ({ page, umpire }) => {
    await page.setViewportSize({ width, height });
    for (const name of ['inc-match-bang-bang-crumble-1', 'inc-rowl-out', 'pocket-match-ashes-1']) {
      await umpire.open(caseFile(name, { id: name, home: 'The Wandering Woolly Mammoths of Much Wenlock' }));
      const { places, missed } = await page.evaluate(async () => {
        const find = (id) => document.querySelector(`[data-testid=${id}]`);
        const { x, y, width, height } = find('undo').getBoundingClientRect();
        const places = new Set();
        let missed = 0;
        for (let step = 0; step < 250 && !find('undo').ariaDisabled; step += 1) {
          // The finger stays where Undo first was.
          if (!find('undo').contains(document.elementFromPoint(x + width / 2, y + height / 2))) missed += 1;
          find('undo').click();
          await new Promise((resolve) => setTimeout(resolve));
          if (find('redo')) places.add(JSON.stringify(['undo', 'redo'].map((id) => find(id).getBoundingClientRect())));
        }
        return { places: [...places], missed };
      });
      expect([places.length, missed], name).toEqual([1, 0]);
      expect(JSON.parse((await umpire.saves())[name]).log, name).toEqual(caseFile(name).log.slice(0, -250));
    }
  });
}

test('no notice moves a key', async ({ page, umpire }) => {
  await page.clock.install();
  await umpire.open(match('bang-bang-crumble', OPENING));
  await umpire.tap('four');
  const places = () => umpire.pad.keys.evaluateAll((keys) => keys.map((key) => JSON.stringify(key.getBoundingClientRect())));
  const before = await places();
  expect(before.length).toBeGreaterThan(15);
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }));
  await umpire.tap('dot*17');
  await expect(umpire.banner).toBeVisible();
  await expect(umpire.pad.flags).toBeVisible();
  await page.clock.fastForward(901_000);
  await expect(page.getByRole('alert')).toContainText('Time!');
  expect(await places()).toEqual(before);
  const [bar, die] = await Promise.all([umpire.pad.outOfTime, umpire.pad.die].map((part) => part.boundingBox()));
  expect(bar.y + bar.height).toBeLessThanOrEqual(die.y);
});
