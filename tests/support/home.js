// The list of matches, and what keeps them: backups, importing, scanning, the bin and installing.

import { Area } from './area.js';

export class Home extends Area {
  /** It is there once the app has drawn what is stored. */
  get drawn() {
    return this.page.locator('#app').getByRole('link', { name: 'Open-source licences' });
  }

  /** Comes here from another page, without loading the app again. */
  goBackTo() {
    return this.umpire.link('Start').click();
  }

  get newMatch() {
    return this.umpire.link('New match');
  }

  get resume() {
    return this.umpire.link(/Resume/);
  }

  practice(game = '') {
    return this.umpire.link(new RegExp(`^Practise ${game}`));
  }

  /** Each match or competition that is listed. */
  get rows() {
    return this.page.locator('.listed');
  }

  get damagedSave() {
    return this.rows.filter({ hasText: 'A save that cannot be opened' });
  }

  search(words) {
    return this.page.getByLabel('Search by team').fill(words);
  }

  showAll() {
    return this.umpire.button('Show all').click();
  }

  competition(name) {
    return this.umpire.link(new RegExp(`^${name}`));
  }

  openCompetition(name) {
    return this.competition(name).click();
  }

  /** The way back to a board that this phone umpires. */
  board(number) {
    return this.umpire.link(new RegExp(`Board ${number}`));
  }

  get deleteButtons() {
    return this.umpire.button(/^Delete/);
  }

  /** Deletes the first match or competition with this title. */
  delete(title) {
    return this.umpire.button(`Delete ${title}`).first().click();
  }

  /** What is said of each thing that was just deleted, beside its Undo. */
  get deletions() {
    return this.page.getByRole('status').filter({ hasText: /^Deleted / });
  }

  /** Recently deleted, if it holds `count` things. */
  bin(count = '\\d+') {
    return this.page.getByText(new RegExp(`^Recently deleted \\(${count}\\)`));
  }

  openBin(count) {
    return this.bin(count).click();
  }

  async emptyBin() {
    await this.umpire.button('Empty Recently deleted…').click();
    await this.umpire.button('Delete for good').click();
  }

  /** Deletes the first match in the open bin for good. */
  async eraseFirst() {
    await this.umpire.button('Delete this match for good…').first().click();
    await this.umpire.button('Delete it for good').click();
  }

  /** Presses one of the things that are seldom needed. */
  async setting(name) {
    const fold = this.page.locator('details', { hasText: 'Back up all' });
    if (!(await fold.evaluate((fold) => fold.open))) await fold.locator('summary').click();
    await fold.getByText(name, { exact: true }).click();
  }

  backUp() {
    return this.setting('Back up all');
  }

  scan() {
    return this.setting('Scan a code');
  }

  openPaste() {
    return this.setting('Paste a link');
  }

  get backupReminder() {
    return this.page.getByText(/with no backup/);
  }

  /** Each line that the open scanner has brought in, the latest first. */
  get scanned() {
    return this.page.getByRole('log').getByRole('paragraph');
  }

  scanPhoto(buffer) {
    return this.umpire.dialog.getByLabel('Use a photo').setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer });
  }

  /** Opens the app where it speaks of installing, working offline and passing it on. */
  visitInstalling() {
    return this.umpire.visit();
  }

  get readyOffline() {
    return this.page.getByText('Ready offline', { exact: true });
  }

  /** Opens the app, and waits until it would work with no signal. */
  async cache() {
    await this.visitInstalling();
    await this.readyOffline.waitFor();
  }

  passOn() {
    return this.umpire.button('Pass the app on').click();
  }
}
