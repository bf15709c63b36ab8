// What an umpire does, as page actions.

import { readFile } from 'node:fs/promises';

import { entries } from './matches.js';

export class Umpire {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async visit(suffix = '') {
    await this.page.goto(this.url + suffix);
    await this.page.locator(suffix ? '#app main' : '#app .small-print').waitFor();
  }

  button(name, scope = this.page) {
    return scope.getByRole('button', { name, exact: typeof name === 'string' });
  }

  key(entry) {
    return this.page.locator(`[data-entry="${entry}"]`);
  }

  get dialog() {
    return this.page.locator('dialog[open]');
  }

  /** Taps each entry, opening the menu that it is in where there is one. A Rowler who is already on needs no tap. */
  async tap(script) {
    for (const entry of Array.isArray(script) ? script : entries(script)) {
      const menu = { tag: 'Tag', 'shout-out': 'Shout Out', review: 'Review' }[entry.match(/^(\S+) /)?.[1]];
      if (menu) await this.button(menu).click();
      if (entry.startsWith('rowler') && (await this.key(entry).getAttribute('aria-current'))) continue;
      await this.key(entry).click();
      if (menu) await this.dialog.waitFor({ state: 'hidden' });
    }
  }

  async start(format) {
    await this.visit();
    await this.page.getByRole('link', { name: 'New match' }).click();
    if (/Standard|Solo|Ashes/.test(format)) await this.page.getByRole('radio', { name: 'Pocket Cricket' }).check();
    await this.page.getByRole('radio', { name: format }).check();
    await this.page.getByLabel(format === 'Solo' ? 'Player' : 'Home team', { exact: true }).fill('Badgers');
    if (format !== 'Solo') await this.page.getByLabel('Away team').fill('Otters');
    await this.button('Start match').click();
    await this.page.locator('.board').waitFor();
  }

  async pick(contents, name = 'match.json') {
    await this.visit();
    const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents));
    await this.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
  }

  async paste(text) {
    await this.visit();
    await this.folded('Paste a link');
    await this.dialog.getByRole('textbox').fill(text);
    await this.button('Open it').click();
  }

  async open(file) {
    await this.pick(file);
    await this.page.locator('.board').waitFor();
  }

  async menu(item) {
    await this.button('Menu').click();
    await this.dialog.getByText(item).click();
  }

  /** Presses one of the menu's switches. */
  async flip(label) {
    await this.button('Menu').click();
    await this.dialog.getByLabel(label).click();
  }

  rules() {
    return this.page.getByRole('link', { name: 'Rules', exact: true }).click();
  }

  async saveFile(verb = 'Download') {
    await this.menu('Share or hand over');
    await this.button(`${verb} the match file`).click();
  }

  /** Presses something in the start page's fold. */
  async folded(name) {
    const fold = this.page.locator('details', { hasText: 'Back up all' });
    if (!(await fold.evaluate((fold) => fold.open))) await fold.locator('summary').click();
    await fold.getByText(name, { exact: true }).click();
  }

  async sheet() {
    await this.page.getByTestId('sheet').click();
    await this.page.locator('.page .sheet').waitFor();
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async exported() {
    const { text } = await this.download(() => this.saveFile());
    await this.button('Close', this.dialog).click();
    await this.dialog.waitFor({ state: 'hidden' });
    return JSON.parse(text);
  }

  /** The text of each save, by its id. */
  saves() {
    return this.page.evaluate(() =>
      Object.fromEntries(
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith('rowl-call:match:'))
          .map(([key, text]) => [key.split(':')[2], text]),
      ),
    );
  }

  async savedLogs() {
    return Object.values(await this.saves()).map((text) => JSON.parse(text).log);
  }

  /** The keys that the journal has a change for. */
  journalKeys() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('rowl-call'));
      const keys = await answer(database.transaction('journal').objectStore('journal').getAllKeys());
      database.close();
      return keys;
    });
  }

  /** Leaves no room in localStorage but for `spare` characters. */
  async fillStorage(spare = 0) {
    await this.page.evaluate((spare) => {
      let filler = '';
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {
          // Too much: try half.
        }
      }
      localStorage.setItem('filler', filler.slice(spare));
    }, spare);
  }

  async store(saves, kind = 'match') {
    await this.page.evaluate(([saves, kind]) => {
      for (const [id, text] of Object.entries(saves)) localStorage.setItem(`rowl-call:${kind}:${id}`, text);
    }, [saves, kind]);
  }
}
