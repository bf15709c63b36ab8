import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, entries, match } from '../support/matches.js';

const TWENTY_BACK = `${OPENING},dot,four,dot*13,rowler teezer,dot*5,six`;

async function amend(umpire, delivery, choice, answers) {
  await umpire.pad.delivery(delivery).click();
  await umpire.button(choice, umpire.dialog).click();
  for (const answer of answers) await umpire.button(answer, umpire.dialog).click();
}

async function confirm(umpire) {
  await umpire.button('Amend', umpire.dialog).click();
  await expect(umpire.dialog).toHaveCount(0);
}

for (const [answer, total, shifted] of [[/followed the real dice/, 31, true], [/they stay/, 61, false]]) {
  test(`a dot twenty deliveries back becomes a single: ${answer.source}`, async ({ page, umpire, otherPhone }) => {
    await umpire.open(match('rowly-poly', TWENTY_BACK));
    await umpire.sheet.open();
    await amend(umpire, '1.1', 'Change its symbols', [/^Single/, answer]);
    await expect(umpire.dialog).toContainText('Before: Badgers ahead by 56');
    await expect(umpire.dialog).toContainText(`After: Badgers ahead by ${total}`);
    await expect(umpire.dialog.getByText('20 deliveries change striker')).toHaveCount(Number(shifted));
    expect(await umpire.savedLogs()).toEqual([entries(TWENTY_BACK)]);
    await confirm(umpire);

    await page.reload();
    await expect(umpire.sheet.whole).toContainText('Leg 1, delivery 1: changed from Dot');
    const file = await umpire.exported();
    expect(file.summary.innings[0].home).toBe(total);
    await otherPhone.open(file);
    await otherPhone.page.getByTestId('undo').click();
    expect(await otherPhone.savedLogs()).toEqual([entries(TWENTY_BACK)]);
  });
}

test('a missed dismissal is added from the strip, and asks who came in', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},dot,four,six`));
  await amend(umpire, '1.2', /missed delivery before/, ['Caught']);
  await expect(umpire.dialog).toContainText('Leg 1, delivery 2: “Four”. A Willow must come in first.', { useInnerText: true });
  await umpire.button(/^Dealer/, umpire.dialog).click();
  await expect(umpire.dialog).toContainText('Wheeler ×5Dealer ×6');
  await confirm(umpire);
  expect(await umpire.savedLogs()).toEqual([entries(`${OPENING},dot,caught,in dealer,four,six`)]);
});

test('amending leg 1 of a finished match changes the winner, and cancelling changes nothing', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.sheet.open();
  const before = await umpire.saves();
  await amend(umpire, '1.1', 'Delete it', ['Cancel']);
  await expect(umpire.dialog).toHaveCount(0);
  expect(await umpire.saves()).toEqual(before);

  await amend(umpire, '1.1', 'Change its symbols', [/^Single/]);
  await expect(umpire.dialog).toContainText('Before: Badgers won by 10 runs');
  await confirm(umpire);
  await expect(umpire.sheet.standing).toHaveText('Otters won by 15 runs');
});

test('a double click cannot accept a preview that was never seen', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},four,six,dot`));
  await umpire.pad.delivery('1.2').click();
  await umpire.button('Delete it').dblclick({ position: { x: 280, y: 20 } });
  await expect(umpire.dialog).toContainText('Check it, then amend');
  expect(await umpire.savedLogs()).toEqual([entries(`${OPENING},four,six,dot`)]);
});

test('a past ball of Pocket Cricket is amended', async ({ umpire }) => {
  await umpire.open(match('standard', 'clean-bowled,fast,four'));
  await amend(umpire, '1.1', 'Change its symbols', ['Spin', 'Hook', /^3/]);
  await confirm(umpire);
  await expect(umpire.pad.homeScore).toHaveText('7/0');
});

test('a breach is refused, can be let stand, and is footnoted', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},dot*20`));
  await umpire.key('four').click({ force: true });
  await expect(umpire.toast).toContainText('The Grinner has rowled a full spell of 20.');
  await umpire.button('Let it stand').click();
  expect((await umpire.savedLogs())[0].at(-1)).toBe('let-stand four');
  await umpire.sheet.open();
  await expect(umpire.sheet.footnotes).toContainText('*21 Let stand');
});

test('an offer to let it stand goes with the question that it was about', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', `${OPENING},four`));
  await amend(umpire, '1.1', 'Change its Rowler', []);
  await umpire.button(/^Cruiser/, umpire.dialog).click({ force: true });
  await expect(umpire.button('Let it stand')).toBeVisible();
  await umpire.button('Back', umpire.dialog).click();
  await expect(umpire.toast).toHaveCount(0);
});

test('each of the umpire’s powers is in one menu and appears on the sheet', async ({ page, umpire }) => {
  await umpire.open(match('bang-bang-crumble', OPENING));
  const use = async (power, fields, button) => {
    const form = await (power === 'Rename' ? umpire.pad.openRename() : umpire.pad.power(power));
    for (const [label, value] of Object.entries(fields)) await form.getByLabel(label, { exact: true })[value === true ? 'check' : 'fill'](value === true ? {} : value);
    await umpire.button(button, form).click();
    await expect(umpire.dialog).toHaveCount(0);
  };
  await use('Swap ends', {}, /Swap/);
  await use('Correct the tokens', { Otters: true, 'Tokens held': '3' }, 'Record it');
  await use('Add or take time', {}, '−60 s');
  await expect(umpire.pad.clock).toContainText('14:00');
  await use('Adjust a score', { 'Take away': true, Runs: '7', Reason: 'Spilt <b>tea</b>' }, 'Record it');
  await use('Add a note', { Note: 'Dog ate a die' }, 'Record it');
  await use('Rename', { 'Home team': 'Stoats' }, 'Rename');
  await expect(page).toHaveTitle(/Stoats v Otters/);
  await use('End the leg early', {}, /End this leg/);
  await use('Concede or abandon', {}, 'Otters conceded');

  await umpire.sheet.open();
  const sheet = await umpire.sheet.whole.innerText();
  const expected = ['Ends swapped', '3 for Otters', 'Clock −60 s', 'Stoats −7 (Spilt <b>tea</b>)', 'Dog ate a die', 'A name or a line-up was changed', 'Leg ended early', 'Stoats won: Otters conceded'];
  for (const words of expected) expect(sheet).toContain(words);
});

test('an adjustment past the limit is refused with the limit', async ({ umpire }) => {
  await umpire.open(match('rowly-poly'));
  await umpire.pad.power('Adjust a score');
  await umpire.dialog.getByLabel('Runs').fill('99999999999');
  await umpire.dialog.getByLabel('Runs').press('Enter');
  await expect(umpire.toastInDialog).toContainText('from -10000 to 10000');
  expect(await umpire.savedLogs()).toEqual([[]]);
});

test('stopping for the night pauses the clock, and the match is there to resume', async ({ umpire }) => {
  await umpire.start('Quick INC');
  await umpire.tap('in dealer,rowler teezer,four');
  await umpire.pad.menu('Stop early');
  await umpire.button(/^Carry on another day/).click();
  await umpire.link('Resume').click();
  await expect(umpire.pad.clock).toContainText('Paused');
  expect(await umpire.savedLogs()).toEqual([entries('in dealer,rowler teezer,four')]);
});

test('a finished match’s menu has nothing that restarts it in one tap', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN, { created: 1, updated: 1 }));
  await umpire.pad.menu('Big scoreboard');
  await expect(page.getByTestId('undo')).toBeAttached();
  await umpire.button('Menu').click();
  await expect(umpire.button('Rename')).toBeVisible();
  await expect(umpire.button(/Undo|Shout Out|Stop early/, umpire.dialog)).toHaveCount(0);
  await umpire.dialog.getByText('Reopen the match').click();
  await page.getByTestId('undo').click();
  expect(await umpire.savedLogs()).toEqual([entries(QUICK_WIN).slice(0, -1)]);
});

test('a match is deleted from its menu, and that can be undone', async ({ umpire }) => {
  await umpire.open(match('rowly-poly', OPENING));
  await umpire.pad.menu('Delete this match');
  await expect(umpire.toast).toContainText('Recently deleted');
  expect(await umpire.saves()).toEqual({});
  await umpire.button('Undo', umpire.toast).click();
  expect(await umpire.savedLogs()).toEqual([entries(OPENING)]);
});
