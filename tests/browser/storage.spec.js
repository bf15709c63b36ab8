import { expect, test } from '../support/fixtures.js';
import { OPENING, caseFile, entries, match } from '../support/matches.js';
import { Umpire } from '../support/umpire.js';

const IN_PLAY = match('rowly-poly', OPENING, { id: 'one' });

async function secondTab(context, umpire, before) {
  const other = new Umpire(await context.newPage(), umpire.url);
  if (before) await other.page.addInitScript(before);
  await other.visit('?match=one');
  return other;
}

const missStorageEvents = () => {
  addEventListener('storage', (event) => event.stopImmediatePropagation());
  addEventListener('visibilitychange', (event) => event.stopImmediatePropagation(), true);
};

test('a match is one key, and persistent storage is asked for', async ({ page, umpire }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await umpire.start('Quick INC');
  await umpire.tap('in dealer');
  expect(await page.evaluate(() => [Object.keys(localStorage).filter((key) => !key.includes('journal')).length, window.asked])).toEqual([1, true]);
});

test('with storage denied, scoring goes on under a lasting notice that offers the file', async ({ page, umpire }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied', 'SecurityError'); } }));
  await umpire.start('Rowly Poly');
  await umpire.tap(`${OPENING},four`);
  await expect(umpire.banner).toContainText('Not being saved: this browser blocks storage');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await umpire.home.goBackTo();
  await umpire.home.resume.click();
  const { text } = await umpire.download(() => umpire.button('Download file').click());
  expect(JSON.parse(text).log).toEqual(entries(`${OPENING},four`));
});

test('with storage full, the last good save is intact and saving resumes when there is room', async ({ page, umpire }) => {
  await umpire.open(IN_PLAY);
  await umpire.fillStorage();
  await umpire.tap('four,six');
  await expect(umpire.banner).toContainText('storage is full');
  await expect(umpire.pad.homeScore).toHaveText('50');
  expect(await umpire.savedLogs()).toEqual([IN_PLAY.log]);

  await page.waitForTimeout(500);
  page.on('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expect(umpire.banner).toContainText('storage is full');
  await expect(umpire.pad.homeScore).toHaveText('50');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await expect(umpire.banner).toHaveCount(0);
  expect(await umpire.savedLogs()).toEqual([entries(`${OPENING},four,six`)]);
});

test('an import into full storage counts what was kept, and names what was not', async ({ page, umpire }) => {
  await umpire.visit();
  await umpire.fillStorage(1800);
  await umpire.pick({ version: 1, matches: Array.from({ length: 8 }, (_, index) => match('solo', '', { home: `Player ${index + 1}` })) });
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  const kept = Object.keys(await umpire.saves()).length;
  await expect(page.getByRole('alert')).toContainText(`${kept} matches added. Storage is full, so ${8 - kept} matches could not be kept: Player ${kept + 1};`);
});

for (const [kind, text, cause, valid] of [
  ['cut short', JSON.stringify(match('rowly-poly', `${OPENING},four,six`)).slice(0, -4), 'cut short', `${OPENING},four`],
  ['with an illegal entry', JSON.stringify(match('rowly-poly', `${OPENING},take,six`)), 'Entry 4 of its log', OPENING],
  ['from a newer version', JSON.stringify(match('rowly-poly', `${OPENING},googly`, { version: 4 })), 'newer Rowl Call', OPENING],
]) {
  test(`a save ${kind} is listed, downloaded as it is and opened as a copy`, async ({ umpire }) => {
    await umpire.open(IN_PLAY);
    await umpire.store({ bad: text });
    await umpire.visit();
    await expect(umpire.home.damagedSave).toContainText(cause);
    await expect(umpire.home.resume).toBeVisible();
    expect((await umpire.download(() => umpire.button('Download it as it is').click())).text).toBe(text);
    await umpire.button(/valid beginning/).click();
    await umpire.tap('dot');
    const saves = await umpire.saves();
    expect(saves.bad).toBe(text);
    expect(JSON.parse(saves['bad~v2']).log).toEqual(entries(`${valid},dot`));
  });
}

test('a save damaged during play is left alone, and play goes on in a copy', async ({ page, umpire }) => {
  await umpire.open(IN_PLAY);
  await umpire.store({ one: '{"version":7}' });
  await umpire.tap('four');
  await expect(umpire.toast).toContainText('you are scoring a copy');
  await expect(umpire.pad.homeScore).toHaveText('20');
  await page.reload();
  await expect(umpire.pad.homeScore).toHaveText('20');
  expect((await umpire.saves()).one).toBe('{"version":7}');
});

test('two tabs on one match stay in step', async ({ page, context, umpire }) => {
  await umpire.open(IN_PLAY);
  const other = await secondTab(context, umpire);
  await other.tap('four');
  await expect(umpire.pad.homeScore).toHaveText('20');
  await page.getByTestId('undo').click();
  await expect(other.pad.homeScore).toHaveText('0');
  expect(await umpire.savedLogs()).toEqual([IN_PLAY.log]);
});

test('a stale tab never overwrites newer entries', async ({ context, umpire }) => {
  await umpire.open(IN_PLAY);
  const stale = await secondTab(context, umpire, missStorageEvents);
  await umpire.tap('four,six');
  await expect.poll(() => stale.savedLogs()).toEqual([entries(`${OPENING},four,six`)]);
  await stale.tap('dot');
  await expect(stale.toast).toContainText('moved on in another tab');
  await expect(stale.pad.homeScore).toHaveText('50');
  expect(await stale.savedLogs()).toEqual([entries(`${OPENING},four,six`)]);
});

test('when two tabs write at the same instant, both versions are kept', async ({ context, umpire }) => {
  await umpire.open(IN_PLAY);
  await umpire.tap('four');
  const other = new Umpire(await context.newPage(), umpire.url);
  await other.visit();
  await other.store({ one: (await umpire.saves()).one.replace('"four"', '"six"') });
  await expect.poll(async () => (await umpire.savedLogs()).map((log) => log.at(-1)).sort()).toEqual(['four', 'six']);
});

test('a tab that could not save keeps its own entries when another saved meanwhile', async ({ page, context, umpire }) => {
  await umpire.open(IN_PLAY);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const other = await secondTab(context, umpire);
  await umpire.tap('six');
  await other.tap('dot,dot,dot');
  await expect.poll(() => umpire.savedLogs()).toEqual([entries(`${OPENING},dot*3`)]);
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await expect(umpire.toast).toContainText('Both are kept');
  await umpire.tap('four');
  expect((await umpire.savedLogs()).map((log) => log.slice(3).join()).sort()).toEqual(['dot,dot,dot', 'six,four']);
});

test('deleted matches wait in Recently deleted, through a restart, until it is emptied on purpose', async ({ context, umpire }) => {
  await umpire.open(IN_PLAY);
  await umpire.open(match('ashes', 'fast', { home: 'Stoats' }));
  const before = await umpire.saves();
  await umpire.visit();
  await umpire.home.delete('Badgers v Otters');
  await umpire.home.delete('Stoats v Otters');
  await expect(umpire.home.deletions).toHaveCount(2);

  const later = new Umpire(await context.newPage(), umpire.url);
  await later.visit();
  await expect(later.button('Bring back')).toHaveCount(0);
  await later.home.openBin(2);
  await later.button('Bring back').first().click();
  await later.button('Bring back').click();
  expect(await later.saves()).toEqual(before);

  await later.home.delete('Stoats v Otters');
  await later.home.openBin(1);
  await later.home.emptyBin();
  await expect(later.main).toContainText('Nothing is here');
  expect(await later.page.evaluate(() => Object.keys(localStorage).filter((key) => /:(match|bin):/.test(key) && !key.includes(':index:')))).toEqual(['rowl-call:match:one']);
});

test('a match that the first release had just deleted is in Recently deleted after the update', async ({ page, umpire }) => {
  await umpire.visit();
  await page.evaluate((save) => sessionStorage.setItem('rowl-call:deleted:0', `one\nBadgers v Otters\n${save}`), JSON.stringify(IN_PLAY));
  await umpire.visit();
  await umpire.home.openBin(1);
  await umpire.button('Bring back').click();
  expect(await umpire.savedLogs()).toEqual([IN_PLAY.log]);
});

test('a panic shows a page that says the match is saved, and how to go on', async ({ page, umpire, faults }) => {
  await umpire.open(IN_PLAY);
  const crash = async (entry) => {
    await page.evaluate(() => (Node.prototype.insertBefore = () => { throw new Error('a fault planted by the test'); }));
    await page.evaluate(() => (Document.prototype.createElement = Node.prototype.insertBefore));
    await umpire.key(entry).click();
    await expect(page.getByText('Your match is saved')).toBeVisible();
  };
  await crash('caught');
  await umpire.button('Reload').click();
  await expect(umpire.pad.question).toHaveText('Badgers: who comes in?');
  await crash('in dealer');
  await page.getByRole('link', { name: 'Go to the start page' }).click();
  await expect(umpire.home.resume).toBeVisible();
  expect(faults.splice(0).length).toBeGreaterThan(0);
});

test('two hundred full matches are listed newest first, and searched by team', async ({ umpire }) => {
  const save = (index) => JSON.stringify({ updated: index + 1, ...caseFile('inc-match-rowly-poly-1', { home: `Team ${index}.` }) });
  await umpire.visit();
  await umpire.store(Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`m${index}`, save(index)])));
  await umpire.visit();
  await expect(umpire.home.rows.first()).toContainText('Team 199.');
  await umpire.home.search('TEAM 3.');
  await expect(umpire.home.rows).toHaveText([/Crown beat Team 3\./]);
  await umpire.home.search('');
  while (await umpire.button('Show more').isVisible()) await umpire.button('Show more').click();
  await expect(umpire.home.rows).toHaveCount(200);
});

test('the start page asks for a backup when one is due, until it is made', async ({ umpire }) => {
  for (let id = 0; id < 10; id += 1) await umpire.open(match('quick-inc', '', { id: `m${id}` }));
  await umpire.visit();
  await expect(umpire.home.backupReminder).toHaveText('10 matches with no backup');
  await umpire.download(() => umpire.button('Back up now').click());
  await expect(umpire.button('Back up now')).toHaveCount(0);
  await umpire.visit();
  await expect(umpire.home.all).toHaveText('All 10 matches');
  await expect(umpire.button('Back up now')).toHaveCount(0);
});
