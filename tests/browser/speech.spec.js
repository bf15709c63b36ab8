import { expect, test } from '../support/fixtures.js';
import { OPENING, match } from '../support/matches.js';
import { LOCAL, REMOTE, installVoices } from '../support/voices.js';

const said = (page) => expect.poll(() => page.evaluate(() => window.said));

async function switchOn(umpire) {
  await umpire.flip('Say it aloud');
  await umpire.button('Close', umpire.dialog).click();
  await umpire.dialog.waitFor({ state: 'hidden' });
}

test('it calls each tap in a local voice, cuts off the last call, says a refusal, and is remembered', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [REMOTE, LOCAL]);
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.tap('dot');
  await switchOn(umpire);
  await umpire.tap('six,single');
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
  await switchOn(umpire);
  const screen = await context.newPage();
  await screen.goto(`${page.url()}&page=scoreboard`);
  await umpire.tap('four');
  await expect(screen.locator('.side-score').first()).toHaveText('20');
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
  await umpire.flip('Say it aloud');
  await expect(umpire.dialog.locator('.toast')).toContainText('no English voice of its own');
  await expect(page.getByLabel('Say it aloud')).toBeChecked();
  await said(page).toEqual([]);
});

test('it waits for voices that load late, and passes over a novelty voice', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, []);
  await umpire.open(match('rowly-poly', OPENING));
  await switchOn(umpire);
  await page.reload();
  await umpire.tap('six');
  const robot = { ...LOCAL, default: true, isBroken: true, voiceURI: 'com.apple.eloquence.en-GB.Grandpa' };
  await page.evaluate((voices) => [[], voices].forEach(window.loadVoices), [robot, { ...LOCAL, default: true }]);
  await said(page).toEqual(['Six. Thirty.']);
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('a voice that fails is reported, and speech stays on', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [{ ...LOCAL, isBroken: true }]);
  await umpire.open(match('standard'));
  await umpire.flip('Say it aloud');
  await expect(umpire.dialog.locator('.toast')).toContainText('voice could not speak');
  await expect(page.getByLabel('Say it aloud')).toBeChecked();
});

test('after a reload the clock is called with no tap', async ({ page, umpire }) => {
  await page.addInitScript(installVoices, [LOCAL]);
  await page.clock.install();
  await umpire.open(match('quick-inc', 'in wheeler,rowler grinner', { house_rules: { leg_seconds: 30 } }));
  await switchOn(umpire);
  await umpire.tap('four');
  await page.reload();
  await page.locator('.clock').waitFor();
  await page.clock.runFor(31_000);
  await said(page).toEqual(['Ten seconds.', 'Time.']);
});
