import { expect, test } from '../support/fixtures.js';
import { OPENING, match } from '../support/matches.js';

const HOUR = 3_600_000;
const NOON = Date.UTC(2026, 11, 25, 12);

/** Opens a match whose clock the test moves, and notes each beep and wake lock. */
async function timed(page, umpire, file = match('quick-inc', 'in dealer,rowler teezer')) {
  await page.clock.install({ time: NOON - 60_000 });
  await page.addInitScript(() => {
    window.beeps = [];
    navigator.audioSession = { type: 'auto' };
    OscillatorNode.prototype.start = () => window.beeps.push(navigator.audioSession.type);
    OscillatorNode.prototype.stop = () => {};
  });
  await umpire.open(file);
  await page.clock.pauseAt(NOON);
  return umpire.pad.timeLeft;
}

test('it runs on when the phone’s time is set back, on any page, and sleep still counts', async ({ page, umpire }) => {
  const clock = await timed(page, umpire);
  const shift = async (by) => page.clock.setSystemTime((await page.evaluate(() => Date.now())) + by);
  await umpire.tap('four');
  await page.clock.runFor(20_000);
  await shift(-HOUR);
  await page.clock.runFor(10_500);
  await expect(clock).toHaveText('2:30');

  await umpire.pad.openRules();
  await shift(-HOUR);
  await page.clock.runFor(10_000);
  await page.goBack();
  await expect(clock).toHaveText('2:20');

  await shift(60_000);
  await page.clock.runFor(250);
  await expect(clock).toHaveText('1:20');
  await page.reload();
  await expect(clock).toHaveText('1:20');
});

test('undoing the first symbol puts it back, stopped', async ({ page, umpire }) => {
  await timed(page, umpire);
  await umpire.tap('four');
  await page.clock.runFor(5_000);
  await page.getByTestId('undo').click();
  await page.clock.runFor(5_000);
  await expect(umpire.pad.clock).toHaveText('3:00Tap to start');
});

test('the alarm sounds on another page, past the silent switch, and leads back to the pad', async ({ page, umpire }) => {
  await timed(page, umpire);
  await umpire.tap('four');
  await umpire.pad.openRules();
  await page.clock.runFor(179_000);
  expect(await page.evaluate(() => window.beeps)).toEqual([]);
  await page.clock.runFor(5_000);
  expect(await page.evaluate(() => window.beeps)).toEqual(['playback', 'playback', 'playback']);
  await umpire.button('Go to the pad').click();
  await expect(umpire.pad.clock).toHaveText('0:00Time!');
});

test('after the delivery under way it asks whether time is up, and playing on is footnoted', async ({ page, umpire }) => {
  await timed(page, umpire);
  await umpire.tap('four');
  await page.clock.runFor(181_000);
  // Nor does setting the time back now give any of it back.
  await page.clock.setSystemTime(NOON - HOUR);
  await umpire.tap('run,six');
  await expect(page.getByRole('alert')).toContainText('Is time up?');
  await expect(umpire.key('dot')).toBeDisabled();
  await expect(umpire.key('time-up')).toBeEnabled();
  await page.reload();
  await umpire.button('Play on').click();
  await umpire.tap('dot,dot');
  await expect(umpire.pad.clock).toHaveText('0:00Playing on');
  await umpire.sheet.open();
  await expect(umpire.sheet.footnotes).toHaveText('After delivery 2: Time ran out, and the umpire ruled that play goes on.');
});

test('a tap on it while a challenge holds it changes nothing', async ({ page, umpire }) => {
  const clock = await timed(page, umpire, match('bang-bang-crumble', OPENING));
  await umpire.tap('four,challenge');
  await clock.click();
  await expect(umpire.toast).toContainText('stands still until the challenge is decided');
  await umpire.tap('overturned');
  await page.clock.runFor(10_500);
  await expect(clock).toHaveText('14:50');
});

test('a wake lock that was refused is asked for again at the next tap, and then no more', async ({ page, umpire }) => {
  await page.addInitScript(() => {
    window.granted = 0;
    addEventListener('click', () => (window.tapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException('no tap', 'NotAllowedError');
      window.granted += 1;
      return new EventTarget();
    };
  });
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.tap('four,six,dot');
  expect(await page.evaluate(() => window.granted)).toBe(1);
});

test('the alarm gives the audio session back', async ({ page, umpire }) => {
  await timed(page, umpire);
  await umpire.tap('four');
  await page.clock.runFor(185_000);
  expect(await page.evaluate(() => [window.beeps[0], navigator.audioSession.type])).toEqual(['playback', 'auto']);
});
