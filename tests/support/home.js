// The list of matches, and what keeps them: backups, importing, scanning, the bin and installing.

import { Area } from './area.js';

export class Home extends Area {
  /** It is there once the app has drawn what is stored. */
  get drawn() {
    return this.umpire.main.getByRole('link', { name: /^(Practise|All .*matches)/ }).first();
  }

  /** Goes to one of the four destinations. A match has none in sight, so it is left first. */
  async goTo(destination) {
    const bar = this.umpire.app.getByRole('navigation', { name: 'Main' });
    const up = this.umpire.app.getByRole('link', { name: /^Back/ }).first();
    await bar.or(up).first().waitFor();
    while (!(await bar.isVisible())) await up.click();
    await bar.getByRole('link', { name: destination }).click();
  }

  /** Comes here from another page, without loading the app again. */
  goBackTo() {
    return this.goTo('Matches');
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
    return this.page.getByRole('list', { name: /^(Matches|Competitions)$/ }).getByRole('listitem');
  }

  get damagedSave() {
    return this.rows.filter({ hasText: 'A save that cannot be opened' });
  }

  /** The way to the whole list, which says how many matches there are. */
  get all() {
    return this.umpire.link(/^All .*matches/);
  }

  /** Opens the whole list of matches, unless a list is open already. */
  async showAll() {
    const list = this.page.getByRole('heading', { name: /^(All matches|Competitions)$/ });
    if (await list.isVisible()) return;
    await this.goBackTo();
    await this.all.click();
    await list.waitFor();
  }

  async search(words) {
    await this.showAll();
    await this.page.getByLabel('Search by team or player').fill(words);
  }

  competition(name) {
    return this.umpire.link(new RegExp(`^\\W?${name}`));
  }

  async openCompetition(name) {
    await this.goTo('Competitions');
    await this.competition(name).click();
  }

  /** The way back to a board that this phone umpires. */
  board(number) {
    return this.umpire.link(new RegExp(`Board ${number}`));
  }

  get deleteButtons() {
    return this.umpire.button(/^Delete/);
  }

  /** Gives each row of the whole list its bin. */
  async chooseToDelete() {
    await this.showAll();
    const choose = this.umpire.button('Choose some to delete');
    if ((await choose.getAttribute('aria-pressed')) !== 'true') await choose.click();
  }

  /** Deletes the first match with this title, or the first competition if their list is open. */
  async delete(title) {
    await this.chooseToDelete();
    await this.umpire.button(new RegExp(`^Delete \\W?${title}`)).first().click();
  }

  /** What is said of each thing that was just deleted, beside its Undo. */
  get deletions() {
    return this.page.getByRole('status').filter({ hasText: /^Deleted / });
  }

  async openSettings() {
    if (await this.page.getByRole('heading', { name: 'Settings' }).isVisible()) return;
    await this.goBackTo();
    await this.umpire.link('Settings').click();
  }

  /** Recently deleted in Settings, if it holds `count` things. */
  bin(count = '\\d+') {
    return this.umpire.link(new RegExp(`^Recently deleted ?${count}$`));
  }

  async openBin(count) {
    await this.openSettings();
    await this.bin(count).click();
  }

  async emptyBin() {
    await this.umpire.button('Delete all of these for good').click();
    await this.umpire.button('Delete for good').click();
  }

  /** Deletes the first match in the open bin for good. */
  async eraseFirst() {
    await this.umpire.button(/^Delete .* v .* for good$/).first().click();
    await this.umpire.button('Delete for good').click();
  }

  /** Presses one of the things in Settings. */
  async setting(name) {
    await this.openSettings();
    await this.umpire.button(new RegExp(`^${name}`)).click();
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
    return this.umpire.visit('?page=settings');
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
    return this.setting('Pass the app on');
  }
}
