import { readdirSync } from 'node:fs';

import { expect, test } from '../support/fixtures.js';
import { OPENING, QUICK_WIN, caseFile, entries, match } from '../support/matches.js';

const ODD_NAMES = { home: "O'Neil & $ons <b>", away: 'נמרים 🐯' };

test('every generated match imports, opens and exports its right answer', async ({ umpire }) => {
  const names = readdirSync(new URL('../cases', import.meta.url)).filter((name) => name.includes('-match-'));
  expect(names).toHaveLength(14);
  for (const name of names) {
    const file = caseFile(name.replace('.json', ''));
    await umpire.open(file);
    expect(await umpire.exported()).toMatchObject({ log: file.log, summary: file.summary });
  }
});

test('a match that is already here is skipped, advanced, ignored or kept beside', async ({ umpire }) => {
  const copy = (script) => match('rowly-poly', `${OPENING},${script}`, { id: 'one' });
  await umpire.open(copy('four'));
  for (const [script, word, kept] of [
    ['four', 'already here', ['four']],
    ['four,six', 'brought up to date', ['four,six']],
    ['four', 'older copy', ['four,six']],
    ['dot', 'Both are kept', ['dot', 'four,six']],
    ['dot', 'already here', ['dot', 'four,six']],
  ]) {
    await umpire.open(copy(script));
    await expect(umpire.toast).toContainText(word);
    expect((await umpire.savedLogs()).map((log) => log.slice(3).join()).sort()).toEqual(kept);
  }
});

test('a backup restores every match', async ({ umpire, otherPhone }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.open(match('ashes', 'fast,four'));
  const before = await umpire.saves();
  await umpire.visit();
  const { bytes } = await umpire.download(() => umpire.home.backUp());
  await otherPhone.pick(bytes, 'backup.json');
  await expect(otherPhone.page.getByRole('alert')).toContainText('2 matches added');
  expect(await otherPhone.saves()).toEqual(before);
});

test('a file saved by Notepad as UTF-16 text, or dropped on the page, opens', async ({ page, umpire }) => {
  const text = JSON.stringify(match('quick-inc', ' IN  Dealer'), null, 2).replaceAll('\n', '\r\n');
  await umpire.pick(Buffer.from(`\uFEFF${text}`, 'utf16le'), 'match.txt');
  await expect(umpire.pad.question).toHaveText('Dealer: choose the Rowler');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, JSON.stringify(match('ashes', 'fast')));
  await umpire.main.dispatchEvent('drop', { dataTransfer });
  await expect(umpire.pad.question).toContainText('yellow or blue?');
});

test('a bad file is refused with its cause, and storage is unchanged', async ({ page, umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN));
  const before = await umpire.saves();
  const sound = JSON.stringify(match('rowly-poly', OPENING));
  for (const [contents, cause] of [
    ['', 'empty'],
    ['name,runs', 'not a match file'],
    [sound.slice(0, 90), 'cut short'],
    [sound.replace('rowly-poly', 'roly'), 'format, “roly”'],
    [Buffer.alloc(11 << 20, ' '), '10 MB'],
    [match('rowly-poly', `${OPENING},four,rowler cruiser`), 'Entry 5 of its log, “rowler cruiser” (leg 1, delivery 2), is refused. The Cruiser may not'],
  ]) {
    await umpire.pick(contents);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await umpire.saves()).toEqual(before);
  }
  await umpire.button('Open the match up to there').click();
  await expect(umpire.pad.homeScore).toHaveText('20');
});

test('a link carries a full Rowly Poly in under 2,000 characters, and asks before keeping it', async ({ page, context, umpire, otherPhone }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const file = caseFile('inc-match-rowly-poly-1', ODD_NAMES);
  await umpire.open(file);
  await umpire.pad.openSharing();
  await umpire.button('Copy the link').click();
  await expect(umpire.dialog).toContainText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(2000);

  await otherPhone.page.goto(link.slice(0, -30));
  await expect(otherPhone.main).toContainText('incomplete or damaged');
  await otherPhone.page.goto(link);
  await expect(otherPhone.sheet.standing).toContainText('won by 2 innings to 1');
  expect(await otherPhone.saves()).toEqual({});
  await otherPhone.button('Keep it').click();
  expect(await otherPhone.exported()).toMatchObject({ ...ODD_NAMES, log: file.log });
});

test('the share sheet gets a text file, a picture and a few lines', async ({ page, umpire }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => window.shared.push(text ?? `${files[0].type} ${files[0].name}`);
  });
  await umpire.open(match('quick-inc', QUICK_WIN));
  await umpire.sheet.share();
  for (const name of ['Share the match file', 'Share the text', 'Result card']) await umpire.button(name).click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([
    'text/plain Badgers v Otters.txt',
    'Badgers v Otters\nBadgers won by 10 runs\nBadgers: 30\nOtters: 20\nIt’s Not Cricket! · Quick INC',
    'image/png Badgers v Otters.png',
  ]);
});

test('odd names stay text on every page and in file names', async ({ umpire }) => {
  await umpire.open(match('quick-inc', QUICK_WIN, { ...ODD_NAMES, created: Date.UTC(2026, 11, 25, 12) }));
  const { name, text } = await umpire.download(() => umpire.pad.saveFile());
  expect(name).toBe("O'Neil & $ons _b_ v נמרים 🐯 2026-12-25.json");
  const file = JSON.parse(text);
  expect(file).toMatchObject({ ...ODD_NAMES, log: entries(QUICK_WIN) });
  for (const suffix of ['', '?page=records', '?page=new', `?match=${file.id}`, `?match=${file.id}&page=sheet`, `?match=${file.id}&page=scoreboard`]) {
    await umpire.visit(suffix);
    await expect(umpire.main).toContainText(ODD_NAMES.home);
    await expect(umpire.main).toContainText(ODD_NAMES.away);
    expect(await umpire.app.innerHTML()).not.toContain('$ons <b>');
  }
});

test('a deletion that was undone leaves no row behind, and matches from a backup are not said to have none', async ({ umpire }) => {
  const matches = Array.from({ length: 12 }, (_, place) => match('quick-inc', QUICK_WIN, { id: `m${place}`, home: `Team ${place}`, updated: 1000 + place }));
  await umpire.pick({ version: 1, matches });
  await umpire.home.delete('Team 11 v Otters');
  await umpire.button('Undo').click();
  await umpire.home.search('team 3 and otters');
  await expect(umpire.home.rows).toHaveText([/^Team 3 beat Otters/]);
  await umpire.visit();
  await expect(umpire.home.backupReminder).toHaveCount(0);
});

test('a name survives each encoding that has a byte order mark, and a file in any other is refused with the cause', async ({ page, umpire }) => {
  const text = `\uFEFF${JSON.stringify(match('quick-inc', '', { id: 'one', home: 'Zoë’s 🦡 נמר' }))}`;
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    await umpire.open(bytes);
    await expect(umpire.pad.names.first()).toContainText('Zoë’s 🦡 נמר');
  }
  await umpire.pick(Buffer.from(JSON.stringify(match('quick-inc', '', { home: 'Zoë' })), 'latin1'));
  await expect(page.getByRole('alert').first()).toContainText('It is not text in UTF-8 or UTF-16.');
});
