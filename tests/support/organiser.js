// What the organiser of a competition does, as page actions.

import { Umpire } from './umpire.js';

export class Organiser extends Umpire {
  async openCompetition(file) {
    await this.pick(file, 'league.json');
    await this.page.locator('.standings').waitFor();
  }

  /** Fills in the form for a competition. A club has no shape. */
  async setUp(list, shape = 'League', occasion = 'A season') {
    await this.visit();
    await this.page.getByRole('link', { name: 'Run a league, a cup or a club' }).click();
    await this.page.getByRole('radio', { name: occasion }).check();
    await this.page.getByLabel('Name', { exact: true }).fill('Pub League');
    await this.page.getByLabel('Add names').fill(list);
    if (shape) await this.page.getByRole('radio', { name: new RegExp(`^${shape} ?[A-Z]`) }).check();
  }

  /** Counts each tap from the next page on in `taps`, but for those on the pad's keys. */
  async countTaps() {
    this.taps = 0;
    await this.page.exposeFunction('tapped', () => (this.taps += 1));
    await this.page.addInitScript(() => addEventListener('click', ({ target }) => target.closest('[data-entry]') || window.tapped(), true));
  }

  board(number) {
    return this.page.getByRole('region', { name: `Board ${number}`, exact: true });
  }

  /** Types a score such as "120-80" on a board's card, and gives the fixture that was on it. */
  async fromPaper(number, score) {
    const card = this.board(number);
    const fixture = await card.locator('.now').textContent();
    await card.getByRole('textbox').first().click();
    await this.page.keyboard.type(score);
    await this.button('Save', card).click();
    await card.getByText(fixture, { exact: true }).waitFor({ state: 'detached' });
    return fixture;
  }

  async organise(fold) {
    await this.tab('Organise');
    await this.page.locator('main summary', { hasText: fold }).click();
  }

  async create(list, shape) {
    await this.setUp(list, shape);
    await this.button('Make the fixtures').click();
    await this.page.locator('.fixtures').first().waitFor();
  }

  async tab(name) {
    await this.page.locator('.bar').getByRole('link', { name }).click();
  }

  /** Opens the first fixture on the page between these teams, and presses each of `buttons` there. */
  async fixture(teams, ...buttons) {
    await teams.reduce((cards, team) => cards.filter({ hasText: team }), this.page.locator('main button.fixture')).first().click();
    for (const button of buttons) await this.button(button, this.dialog).click();
  }

  /** Enters each team's runs, as `{ Badgers: 120, Otters: 80 }`. */
  async enter(runs) {
    await this.fixture(Object.keys(runs), /Enter a result|Correct the result|Rule on it/);
    for (const [team, scored] of Object.entries(runs)) await this.dialog.getByLabel(`${team}: runs`).fill(String(scored));
    await this.button('Save the result').click();
  }

  async aboutTeam(team, fold) {
    await this.tab('Organise');
    await this.button(new RegExp(`^${team}`), this.page.locator('.team-buttons')).click();
    await this.dialog.locator('summary', { hasText: fold }).click();
  }

  /** Each row of the table on the page, as "1 Badgers 2". */
  table() {
    return this.page.locator('.league tr:not(.columns)').evaluateAll((rows) =>
      rows.map(({ cells }) => [0, 1, cells.length - 1].map((cell) => cells[cell].textContent).join(' ')),
    );
  }

  /** What the control with this handle saves, though its dialog is closed. */
  saved(handle = 'export') {
    return this.download(() => this.page.getByTestId(handle).dispatchEvent('click'));
  }

  async file() {
    return JSON.parse((await this.saved()).text);
  }
}
