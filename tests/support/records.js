// Records, and the page of a person, a side or a rivalry.

import { Area } from './area.js';

export class Records extends Area {
  /** Comes here from any page that has the destinations. */
  open() {
    return this.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Records' }).click();
  }

  /** @param {'People' | 'Sides' | 'Dice'} name */
  openTab(name) {
    return this.page.getByRole('navigation', { name: 'Records' }).getByRole('link', { name }).click();
  }

  /** @param {string | RegExp} name */
  region(name) {
    return this.umpire.main.getByRole('region', { name, exact: true });
  }

  /** Each row of the ranking, from the top. */
  get ranking() {
    return this.region(/^(Matches won|Runs per \w+)$/).getByRole('link');
  }

  /** @param {string} label A format, or "All formats". */
  rankBy(label) {
    return this.page.getByRole('combobox', { name: 'Format' }).selectOption({ label });
  }

  /** Opens a person or a side from the ranking. @param {string} name */
  openEntry(name) {
    return this.ranking.filter({ has: this.page.getByText(name, { exact: true }) }).click();
  }

  openAllBests() {
    return this.umpire.button('All bests').click();
  }

  get rivalries() {
    return this.region('Rivalries').getByRole('link');
  }

  /** The rows of the Dice tab under one heading. @param {string} name */
  dice(name) {
    return this.page.getByRole('list', { name }).getByRole('listitem');
  }

  /** The head of a person's, a side's or a rivalry's page. */
  get summary() {
    return this.region('Summary');
  }

  get wonAndLost() {
    return this.region('Form').getByText(/^Won \d+, lost \d+/);
  }

  get recentWins() {
    return this.region('Form').getByText('W', { exact: true });
  }

  get bestTotals() {
    return this.region('Best totals').getByRole('link');
  }

  get matches() {
    return this.region('Matches').getByRole('link');
  }

  /** @param {string} item */
  async menu(item) {
    await this.umpire.button('Menu').click();
    await this.umpire.button(new RegExp(`^${item}`), this.umpire.dialog).click();
  }

  openSpellings() {
    return this.menu('Other spellings');
  }

  get spellings() {
    return this.umpire.button(/^(Join|Part from) /, this.umpire.dialog);
  }

  openFigures() {
    return this.page.getByText('All the figures').click();
  }

  openChoices() {
    return this.page.getByText('Do my choices pay?').click();
  }
}
