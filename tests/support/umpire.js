// Someone at the app: what is the same on every page, and the page actions of each of its areas.

import { readFile } from 'node:fs/promises';

import { Home } from './home.js';
import { Pad } from './pad.js';
import { Records } from './records.js';
import { Setup } from './setup.js';
import { Sheet } from './sheet.js';

export class Umpire {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.home = new Home(this);
    this.pad = new Pad(this);
    this.records = new Records(this);
    this.setup = new Setup(this);
    this.sheet = new Sheet(this);
  }

  /** The same person at another window. */
  at(page) {
    return new this.constructor(page, this.url);
  }

  async visit(suffix = '') {
    await this.page.goto(this.url + suffix);
    await this.drawn(suffix).waitFor();
  }

  /** What is there once the app has drawn this address. */
  drawn(suffix) {
    return suffix ? this.main : this.home.drawn;
  }

  /** The app, without the page that stands in for it while it loads. */
  get app() {
    return this.page.locator('#app');
  }

  get main() {
    return this.app.locator('main');
  }

  button(name, scope = this.page) {
    return scope.getByRole('button', { name, exact: typeof name === 'string' });
  }

  link(name) {
    return this.page.getByRole('link', { name });
  }

  key(entry) {
    return this.page.locator(`[data-entry="${entry}"]`);
  }

  get dialog() {
    return this.page.locator('dialog[open]');
  }

  get focused() {
    return this.page.locator(':focus');
  }

  get focusedInDialog() {
    return this.dialog.locator(this.focused);
  }

  /** A passing message, on the page or in its dialog. */
  get toast() {
    return this.page.getByRole('status').filter({ has: this.button('Dismiss') });
  }

  get toastInDialog() {
    return this.dialog.locator(this.toast);
  }

  /** Each lasting notice. */
  get banner() {
    return this.page.getByRole('complementary', { name: 'Notices' }).getByRole('paragraph');
  }

  get qrCode() {
    return this.page.getByRole('img', { name: 'QR code' });
  }

  /** The link that the open dialog offers. */
  offeredLink() {
    return this.dialog.getByRole('textbox').inputValue();
  }

  /** Shows all that the page keeps folded away. */
  unfoldAll() {
    return this.page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  }

  tap(script) {
    return this.pad.tap(script);
  }

  start(format) {
    return this.setup.start(format);
  }

  async pick(contents, name = 'match.json') {
    await this.visit();
    const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents));
    await this.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
  }

  async paste(text) {
    await this.visit();
    await this.home.openPaste();
    await this.dialog.getByRole('textbox').fill(text);
    await this.button('Open it').click();
  }

  async open(file) {
    await this.pick(file);
    await this.pad.ready();
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async exported() {
    const { text } = await this.download(() => this.pad.saveFile());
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

  /** All that localStorage and the journal hold, as one text. */
  everythingStored() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('rowl-call'));
      const records = await answer(database.transaction('journal').objectStore('journal').getAll());
      database.close();
      return JSON.stringify([Object.entries(localStorage), records]);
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
