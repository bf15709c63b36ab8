// A match's menu, and what it leads to.

import { Area } from './area.js';

/** The powers that are under Stop early. */
const STOPS = /stumps|early|concede/i;

export class MatchMenu extends Area {
  /** Presses one of the menu's buttons or links. */
  async menu(item) {
    await this.umpire.button('Menu').click();
    await this.umpire.dialog.getByText(item, { exact: true }).click();
  }

  /** Presses one of the menu's switches. */
  async flip(label) {
    await this.umpire.button('Menu').click();
    await this.umpire.dialog.getByLabel(label).click();
  }

  /** Opens one of the umpire's powers, and gives its dialog. */
  async power(name) {
    await this.menu(STOPS.test(String(name)) ? 'Stop early' : 'Umpire’s powers');
    await this.umpire.dialog.getByRole('button', { name }).click();
    return this.page.getByRole('dialog', { name });
  }

  async openRename() {
    await this.menu('Rename');
    return this.page.getByRole('dialog', { name: 'Rename' });
  }

  openPlayers() {
    return this.menu('Players');
  }

  openRules() {
    return this.menu('Rules');
  }

  openSharing() {
    return this.menu('Share');
  }

  /** Opens Share, and gives the match's link. */
  async link() {
    await this.openSharing();
    return this.umpire.offeredLink();
  }

  async saveFile(verb = 'Download') {
    await this.openSharing();
    await this.umpire.button(`${verb} the match file`).click();
  }
}
