// What the organiser of a competition does, as page actions.

import { expect } from '@playwright/test';

import { Umpire } from './umpire.js';

const TABS = { Now: /^(Now|Today)$/, Table: /^(Table|Draw)$/, Fixtures: /^(Fixtures|Rounds)$/ };

export class Organiser extends Umpire {
  async openCompetition(file) {
    await this.pick(file, 'league.json');
    await this.tabs.waitFor();
  }

  /** A competition's tabs, which are there once it is open. */
  get tabs() {
    return this.page.getByRole('navigation', { name: 'This competition' });
  }

  /** Goes to Now, Table, Fixtures or Organise, whatever this competition calls it. */
  async tab(name) {
    const link = this.tabs.getByRole('link', { name: TABS[name] ?? name });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
  }

  /** How far it has got, or who has won. */
  get headline() {
    return this.main.getByRole('status').filter({ hasText: /played|title/ });
  }

  get finishTime() {
    return this.main.getByRole('paragraph').filter({ hasText: /(finish at|ends) about/ });
  }

  /** Each question that waits for the organiser. */
  get questions() {
    return this.page.getByRole('region').filter({ has: this.button(/^Choose: /) });
  }

  /** What each of their buttons would choose. */
  answers() {
    return this.button(/^Choose: /).evaluateAll((all) => all.map((button) => button.ariaLabel.replace('Choose: ', '')));
  }

  /** Each fixture on the page, or in one part of it. */
  fixtures(scope = this.main) {
    return this.button(/^(?!Start |Choose: |Take back: |Put back: |Use again: ).* v /, scope);
  }

  part(heading) {
    return this.page.getByRole('region', { name: heading });
  }

  /** Each team's row of the table. */
  get rows() {
    return this.main.getByRole('row').filter({ has: this.page.getByRole('rowheader') });
  }

  /** The names in the table, here or on the projector. */
  get teams() {
    return this.main.getByRole('rowheader');
  }

  get champion() {
    return this.teams.filter({ has: this.page.getByRole('img', { name: 'Champion' }) });
  }

  get history() {
    return this.part('What was changed');
  }

  async openHistory() {
    await this.tab('Organise');
    await this.history.waitFor();
    if (await this.button('Show earlier changes').count()) await this.button('Show earlier changes').click();
  }

  /** The place on each certificate. */
  get placings() {
    return this.main.getByRole('region').getByRole('heading', { level: 3 });
  }

  get boards() {
    return this.page.getByRole('region', { name: /^Board \d+$/ });
  }

  /** The match that is on each board, here or on the projector. */
  nowPlaying(scope = this.boards) {
    return scope.getByRole('heading');
  }

  boardNames() {
    return this.boards.evaluateAll((boards) => boards.map((board) => board.ariaLabel));
  }

  get resting() {
    return this.page.getByText(/^Resting: /);
  }

  /** Gives the organiser at the projector's window. */
  async openProjector() {
    const [screen] = await Promise.all([this.page.context().waitForEvent('page'), this.link('Projector').click()]);
    return this.at(screen);
  }

  /** A club's boards change each round, so their codes are with their fixtures. */
  async showCode(board) {
    const code = this.button(new RegExp(`code for board ${board}$`, 'i'));
    await this.board(board).waitFor();
    if (!(await code.count())) await this.button('Score', this.board(board)).click();
    await code.click();
  }

  scanResults() {
    return this.button('Scan results').click();
  }

  async menu(item) {
    await this.button('Menu').click();
    await this.button(new RegExp(`^${item}`), this.dialog).click();
  }

  share() {
    return this.menu('Share and print');
  }

  async openScoreSheets() {
    await this.tab('Organise');
    await this.link('Score sheets').click();
  }

  openCertificates() {
    return this.link('Certificates').click();
  }

  /** Once a club's meeting has begun, its register is put away. */
  openRegister() {
    return this.button(/^\d+ here$/).click();
  }

  get register() {
    return this.page.getByRole('group', { name: 'The register' });
  }

  get nextRound() {
    return this.button(/^Make round \d+$/);
  }

  openJustPlay() {
    return this.button('Add a match').click();
  }

  async startClub(members) {
    await this.setup.competition(members.join('\n'), null, 'A club');
    await this.button('Start the club').click();
    await this.nextRound.waitFor();
  }

  /** Counts each tap from the next page on in `taps`, but for those on the pad's keys. */
  async countTaps() {
    this.taps = 0;
    await this.page.exposeFunction('tapped', () => (this.taps += 1));
    await this.page.addInitScript(() => addEventListener('click', ({ target }) => target.closest('[data-entry], [data-opens]') || window.tapped(), true));
  }

  board(number) {
    return this.page.getByRole('region', { name: `Board ${number}`, exact: true });
  }

  /** Types a score such as "120-80" on a board's card, and gives the fixture that was on it. */
  async fromPaper(number, score) {
    const card = this.board(number);
    const fixture = await this.nowPlaying(card).textContent();
    await this.button('Result', card).click();
    await expect(card.getByRole('textbox').first()).toBeFocused();
    await this.page.keyboard.type(score);
    await this.button('Save', card).click();
    await card.getByText(fixture, { exact: true }).waitFor({ state: 'detached' });
    return fixture;
  }

  /** Begins one of the things that an organiser can change, from Organise or else from the menu. */
  async organise(task) {
    await this.tab('Organise');
    const often = this.page.getByRole('list', { name: 'Often done' });
    await often.waitFor();
    const item = this.button(new RegExp(`^${task}`), often);
    await ((await item.count()) ? item.click() : this.menu(task));
  }

  async create(list, shape) {
    await this.setup.competition(list, shape);
    await this.button('Make the fixtures').click();
    await this.fixtures().first().waitFor();
  }

  /** Opens the first fixture on the page between these teams, and presses each of `buttons` there. */
  async fixture(teams, ...buttons) {
    await teams.reduce((cards, team) => cards.filter({ hasText: team }), this.fixtures()).first().click();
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
    await this.button(new RegExp(`^${team}`), this.main).click();
    await this.dialog.locator('summary', { hasText: fold }).click();
  }

  /** Why what was typed has not been taken. */
  get problem() {
    return this.main.or(this.dialog).getByRole('alert').filter({ hasText: /./ });
  }

  /** Agrees to the preview, which must have this `warning`. */
  async goAhead(warning) {
    await expect(this.dialog).toContainText(warning);
    await this.button('Go ahead').click();
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** Each row of the table, as "1 Badgers 2". */
  async table() {
    await this.tabs.waitFor();
    if (!(await this.rows.count())) await this.tab('Table');
    await this.rows.first().waitFor();
    return this.rows.evaluateAll((rows) =>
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
