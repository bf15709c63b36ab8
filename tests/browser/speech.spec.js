import { expect, test } from '../support/fixtures.js';
import { OPENING, match } from '../support/matches.js';
import { browseOn, iPhone } from '../support/platforms.js';
import { LOCAL, REMOTE, installVoices } from '../support/voices.js';

const said = (page) => expect.poll(() => page.evaluate(() => window.said));

async function flipSpeech(umpire) {
  await umpire.pad.flip('Say it aloud');
  await umpire.button('Close', umpire.dialog).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
}

test('it calls each tap in a local voice, cuts off the last call, says a refusal, and is remembered', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [REMOTE, LOCAL]);
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.tap('dot');
  await flipSpeech(umpire);
  await umpire.tap('six');
  await said(page).toHaveLength(2);
  await umpire.tap('single');
  await said(page).toEqual(['Badgers, nought. Otters to roll the Grinner dice.', 'Six. Thirty.', 'Single. Five. Swap ends: Bludger faces.']);
  await page.reload();
  await page.getByTestId('undo').click();
  await umpire.key('rowler cruiser').click({ force: true });
  await said(page).toEqual(['Undone: Single. Wheeler is on strike. Badgers, thirty.', expect.stringMatching(/^The Cruiser may not roll to a Wheeler/)]);
});

test('one window calls the clock, and a tap does not lose that call', async ({ page, context, umpire }) => {
  await context.addInitScript(installVoices, [LOCAL]);
  await context.clock.install();
  await umpire.open(match('quick-inc', 'in wheeler,rowler grinner', { house_rules: { leg_seconds: 40 } }));
  await flipSpeech(umpire);
  const screen = await context.newPage();
  await screen.goto(`${page.url()}&page=scoreboard`);
  await umpire.tap('four');
  await expect(umpire.at(screen).pad.homeScore).toHaveText('20');
  await said(page).toHaveLength(2);
  await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  while (!(await page.evaluate(() => window.said.includes('Thirty seconds.')))) await context.clock.runFor(500);
  await umpire.key('dot').dispatchEvent('click');
  await context.clock.runFor(31_000);
  await said(page).toEqual([expect.any(String), 'Four. Twenty.', 'Thirty seconds.', 'Thirty seconds. Dot.', 'Ten seconds.', 'Time.']);
  await said(screen).toEqual([]);
});

test('with no voice on the device it says so, and sends nothing to a server', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [REMOTE]);
  await umpire.open(match('standard'));
  await umpire.pad.flip('Say it aloud');
  await expect(umpire.toastInDialog).toContainText('no English voice of its own');
  await expect(page.getByLabel('Say it aloud')).toBeChecked();
  await said(page).toEqual([]);
});

test('it waits for voices that load late, and passes over a novelty voice', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, []);
  await umpire.open(match('rowly-poly', OPENING));
  await flipSpeech(umpire);
  await page.reload();
  await umpire.tap('six');
  const robot = { ...LOCAL, default: true, isBroken: true, voiceURI: 'com.apple.eloquence.en-GB.Grandpa' };
  await page.evaluate((voices) => [[], voices].forEach(window.loadVoices), [robot, { ...LOCAL, default: true }]);
  await said(page).toEqual(['Six. Thirty.']);
  await expect(umpire.toast).toHaveCount(0);
});

test('a voice that fails is reported, and speech stays on', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [{ ...LOCAL, isBroken: true }]);
  await umpire.open(match('standard'));
  await umpire.pad.flip('Say it aloud');
  await expect(umpire.toastInDialog).toContainText('voice could not speak');
  await expect(page.getByLabel('Say it aloud')).toBeChecked();
});

test('after a reload the clock is called with no tap', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [LOCAL]);
  await page.clock.install();
  await umpire.open(match('quick-inc', 'in wheeler,rowler grinner', { house_rules: { leg_seconds: 30 } }));
  await flipSpeech(umpire);
  await umpire.tap('four');
  await page.reload();
  await umpire.pad.clock.waitFor();
  await page.clock.runFor(31_000);
  await said(page).toEqual(['Ten seconds.', 'Time.']);
});

test('of taps that come faster than a call can be cut off, the last is heard, unless speech is switched off', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [LOCAL]);
  await page.clock.install();
  await umpire.open(match('rowly-poly', OPENING));
  await flipSpeech(umpire);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const entry of ['four', 'six']) await umpire.key(entry).dispatchEvent('click');
  await page.clock.runFor(1000);
  await said(page).toEqual([expect.any(String), 'Six. Thirty.']);
  await umpire.key('dot').dispatchEvent('click');
  await umpire.pad.flip('Say it aloud');
  await page.clock.runFor(1000);
  await said(page).toHaveLength(2);
});

for (const [name, device, calls] of [['an iPhone, whose alarm speech may have muted, says', iPhone(27), ['Time.']], ['any other device does not say', undefined, []]]) {
  test(`once speech is switched off again, ${name} when time is up`, async ({ page, umpire }) => {
    if (device) await browseOn(page, device);
    await page.addInitScript(installVoices, [LOCAL]);
    await page.clock.install();
    await umpire.open(match('quick-inc', 'in wheeler,rowler grinner', { house_rules: { leg_seconds: 30 } }));
    await flipSpeech(umpire);
    await flipSpeech(umpire);
    await umpire.tap('four');
    await page.clock.runFor(32_000);
    await expect(page.getByRole('alert')).toContainText('Time!');
    await said(page).toEqual([expect.any(String), ...calls]);
  });
}

test('the alarm sounds though the voice fails', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [{ ...LOCAL, isBroken: true }]);
  await page.addInitScript(() => Object.assign(OscillatorNode.prototype, { start: () => (window.beeped = true), stop() {} }));
  await page.clock.install();
  await umpire.open(match('quick-inc', 'in wheeler,rowler grinner', { house_rules: { leg_seconds: 30 } }));
  await flipSpeech(umpire);
  await umpire.tap('four');
  await page.clock.runFor(32_000);
  expect(await page.evaluate(() => [window.beeped, window.said])).toEqual([true, []]);
});
