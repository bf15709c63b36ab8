import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, entries, match } from '../support/matches.js';

const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth);

test('two taps from the start page reach the first Willow', async ({ umpire }) => {
  await umpire.visit();
  await umpire.home.newMatch.tap();
  await umpire.button('Start match').tap();
  await expect(umpire.pad.question).toHaveText('Home: who opens?');
});

test('set-up offers earlier teams, tosses a coin, takes house rules and refuses a shared name', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly'));
  await umpire.visit('?page=new');
  await umpire.button('Otters').click();
  await page.getByLabel('Away team').fill(' otters');
  await umpire.button('Start match').click();
  await expect(page.getByRole('alert')).toHaveText('Two teams cannot share a name.');

  await page.getByLabel('Away team').clear();
  await umpire.button('Badgers').click();
  const winner = await umpire.setup.toss();
  await umpire.setup.openPeople();
  await page.getByLabel('Umpire', { exact: true }).fill('The landlord');
  await umpire.setup.done();
  await umpire.setup.openHouseRules();
  await page.getByLabel('Runs are multiplied').uncheck();
  await page.getByLabel(/^Innings/).fill('12');
  await umpire.button('Done').click();
  await expect(umpire.dialog.getByRole('alert')).toContainText('from 1 to 9');
  await page.getByLabel(/^Innings/).fill('2');
  await umpire.setup.done();
  await umpire.button('Start match').click();

  await expect(umpire.pad.question).toHaveText(`${winner}: who opens?`);
  const file = await umpire.exported();
  expect(file).toMatchObject({ format: 'rowly-poly', home: 'Otters', away: 'Badgers', people: { umpire: 'The landlord' } });
  expect(file.house_rules).toEqual({ innings: 2, brv: false });
});

test('a whole Quick INC is tapped out against its clock', async ({ page, umpire }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push('buzz');
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.push('beep');
      start.call(this, when);
    };
    navigator.wakeLock.request = async () => window.felt.push('awake') && undefined;
  });
  const clock = umpire.pad.clock;
  await umpire.start('Quick INC');
  await umpire.tap('in dealer,rowler teezer');
  await page.clock.fastForward(20_000);
  await expect(clock).toContainText('3:00');

  await umpire.tap('four');
  await page.clock.fastForward(60_000);
  await clock.click();
  const paused = await clock.textContent();
  expect(paused).toMatch(/^(2:00|1:[45]\d)Paused/);
  await page.clock.fastForward(600_000);
  await page.reload();
  await expect(clock).toHaveText(paused);
  await umpire.tap('dot*19,rowler grinner,dot*20,rowler teezer,dot*9,six');
  await expect(umpire.pad.sums).toContainText('Fling for Fifty50');
  await expect(umpire.pad.break).toHaveText('Badgers made 120 Otters must score 121 to win');

  await umpire.tap('in wheeler,rowler grinner,six,caught,in dicer');
  await page.clock.fastForward(181_000);
  await expect(clock).toHaveText('0:00Time!');
  expect(await page.evaluate(() => window.felt)).toEqual(expect.arrayContaining(['awake', 'buzz', 'beep']));
  await expect(page.getByRole('alert')).toContainText('Enter what was already rolled');
  expect(await scrolls(page)).toBe(false);
  await umpire.tap('four,time-up');
  await expect(umpire.sheet.verdict).toHaveText('Badgers won by 74 runs');

  await umpire.button('Rematch').click();
  await expect(umpire.pad.question).toHaveText('Otters: who opens?');
  expect(await umpire.savedLogs()).toHaveLength(2);
});

test('a whole Rowly Poly is tapped out to a Rowl-Out, without ever scrolling', async ({ page, umpire }) => {
  const leg = (first) => `in wheeler,in dealer,rowler grinner,${first},dot*19,rowler teezer,dot*20,rowler grinner,dot*10`;
  await umpire.start('Rowly Poly');
  for (const first of ['six', 'four', 'wide,take', 'run,run+,single,single,stop', 'dot', 'six,challenge,spin-again,upheld']) {
    const script = entries(leg(first));
    await umpire.tap(script.slice(0, -2));
    expect(await scrolls(page)).toBe(false);
    await umpire.tap(script.slice(-2));
    expect(await scrolls(page)).toBe(false);
  }
  await umpire.button('Start the Rowl-Out').click();
  await expect(umpire.pad.question).toHaveText('Badgers: how many ROWLED?');
  await expect(umpire.pad.asking).toContainText('throw 1 of 5');
  await umpire.tap('rowl-out 1*10,rowl-out 0');
  await expect(umpire.pad.stage).toHaveText('Rowl-Out: sudden death');
  await umpire.tap('rowl-out 2');
  await expect(umpire.sheet.verdict).toHaveText('Otters won the Rowl-Out 7–5');
  expect((await umpire.exported()).summary.innings).toEqual([{ home: 30, away: 20 }, { home: 2, away: 10 }, { home: 0, away: 0 }]);
});

test('a generated Bang Bang Crumble, tapped out, exports its right answer', async ({ umpire }) => {
  const file = caseFile('inc-match-bang-bang-crumble-1');
  await umpire.open({ ...file, log: [] });
  await umpire.tap(file.log);
  expect((await umpire.exported()).summary).toEqual(file.summary);
});

test('an Ashes match is tapped out with a review of each kind', async ({ umpire }) => {
  await umpire.start('The Ashes');
  await umpire.tap('fast,hook,runs 2');
  await expect(umpire.button('Review')).toBeDisabled();
  await umpire.tap('no-ball');
  await expect(umpire.pad.flags).toContainText('FREE HIT');
  await expect(umpire.pad.answers).toHaveCount(12);
  await umpire.tap('big-hit,clean-bowled,review,no-ball');
  await expect(umpire.pad.consequence).toHaveText('Review succeeds. Not out');
  await umpire.tap('spin,yellow-howzat,caught,review,lbw,swing,blue-howzat,not-out,review lbw,lbw');
  await expect(await umpire.pad.details()).toContainText('9/2Badgers1 review');
  await umpire.button('Close').click();
  await umpire.tap('clean-bowled*8,fast,four,clean-bowled*20');
  await expect(umpire.pad.break).toHaveText('Badgers all out for 0 Otters must score 6 to win');
  await umpire.tap('clean-bowled*10');
  await expect(umpire.sheet.verdict).toHaveText('Badgers won by 5 runs');
  expect((await umpire.exported()).summary.innings[0]).toEqual({ team: 'home', runs: 9, wickets: 10, balls: 12, extras: 1 });
});

test('a solo match shows that player’s best so far, and remarks on a new one', async ({ umpire }) => {
  await umpire.open(match('solo', 'fast,big-hit,clean-bowled*10'));
  await umpire.open(match('solo', 'fast,big-hit,fast,four,clean-bowled*10', { home: 'Stoats' }));
  await umpire.start('Solo');
  await expect(umpire.pad.sides.last()).toHaveText('Best so far6');
  await umpire.tap('fast,four,fast,four,clean-bowled*10');
  await expect(umpire.sheet.board).toContainText(/scored 8 runs.*New best! It was 6/);
  await umpire.button('Rematch').click();
  await expect(umpire.pad.sides.last()).toHaveText('Best so far8');
});

test('house rules outlast a look at another format, and Rules leads back to the match', async ({ page, umpire }) => {
  await umpire.visit('?page=new');
  await umpire.setup.openHouseRules();
  await page.getByLabel('Runs are multiplied').uncheck();
  await page.getByLabel(/^Innings/).fill('2');
  await umpire.setup.done();
  for (const name of ['Holy Moly', 'Quick INC']) await page.getByRole('radio', { name }).check();
  await umpire.button('Start match').click();
  await umpire.pad.openRules();
  await page.getByRole('link', { name: 'Back to the match' }).click();
  expect((await umpire.exported()).house_rules).toEqual({ innings: 2, brv: false });
});

test('a reload returns to the same question', async ({ page, umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  for (const script of ['run+,single', 'stop,challenge,spin-again', 'penalty,wide', 'again,caught']) {
    await umpire.tap(script);
    const before = await umpire.pad.whole.innerText();
    await page.reload();
    await expect(umpire.pad.whole).toHaveText(before, { useInnerText: true });
  }
  await umpire.visit();
  await umpire.home.resume.click();
  await expect(umpire.pad.question).toHaveText('Badgers: who comes in?');
});

test('undo and redo are labelled, cross the end of the match, and survive a reload', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  for (const label of ['Time up', 'Four', 'Grinner to rowl', 'Wheeler in', 'Time up']) {
    await expect(page.getByTestId('undo')).toHaveText(`Undo${label}`);
    await page.getByTestId('undo').click();
  }
  await page.reload();
  for (let step = 0; step < 5; step += 1) await umpire.pad.redo.click();
  await expect(umpire.sheet.verdict).toHaveText('Badgers won by 10 runs');
});

test('the last delivery of a match is still open to challenge', async ({ umpire }) => {
  await umpire.open(match('bang-bang-crumble', `${OPENING},four,time-up,${OPENING},six,time-up`));
  await expect(umpire.sheet.verdict).toHaveText('Otters won by 10 runs');
  await umpire.tap('challenge,upheld');
  await expect(umpire.sheet.verdict).toHaveText('Badgers won by 20 runs');
});

test('a key that is off says why, and every key is at least 48 px', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},dot`));
  await umpire.key('challenge').click({ force: true });
  await expect(umpire.toast).toContainText('scored nothing and dismissed no one');
  const sizes = await umpire.pad.controls.evaluateAll((keys) => keys.map((key) => Math.min(key.offsetWidth, key.offsetHeight)));
  expect(sizes.length).toBe(25);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(48);
});

test('the busiest pad fits one screen, with long names and every flag up', async ({ page, umpire }) => {
  const script = 'in bludger,in smudger,rowler grinner,dot*17,rowler teezer,dot*8,rowler grinner,dot*13,tag slicer,dot*4,six';
  await umpire.open(match('holy-moly', script, { home: 'W'.repeat(60), away: 'M'.repeat(60) }));
  expect(await umpire.pad.flags.count()).toBe(3);
  expect(await scrolls(page)).toBe(false);
});

test('the offer of an innings win fits the phone, with the whole red die', async ({ page, umpire }) => {
  await umpire.open(match('ashes', 'clean-bowled*10,fast,big-hit,clean-bowled*20'));
  await expect(umpire.key('innings-win')).toContainText('an innings win for Otters');
  expect(await scrolls(page)).toBe(false);
});
