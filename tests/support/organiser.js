// What the organiser of a competition does, as page actions.

import { expect } from '@playwright/test';

import { Umpire } from './umpire.js';

export class Organiser extends Umpire {
  async openCompetition(file) {
    await this.pick(file, 'league.json');
    await this.standings.waitFor();
  }

  /** The table or the draw, which a competition's file opens at. */
  get standings() {
    return this.page.locator('.standings');
  }

  /** How far it has got, or who has won. */
  get headline() {
    return this.main.getByRole('status').filter({ hasText: /played|title/ });
  }

  get finishTime() {
    return this.page.getByText(/finish at about/);
  }

  /** Each question that waits for the organiser. */
  get questions() {
    return this.page.getByRole('region').filter({ has: this.button(/^Choose: /) });
  }

  get answers() {
    return this.questions.locator('.card-title');
  }

  /** Each fixture on the page, or in one part of it. */
  fixtures(scope = this.main) {
    return scope.locator('button.fixture');
  }

  part(heading) {
    return this.page.locator('section', { has: this.page.getByRole('heading', { name: heading }) });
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
    return this.page.locator('.champion').getByRole('rowheader');
  }

  get history() {
    return this.part('What was changed');
  }

  openHistory() {
    return this.tab('Organise');
  }

  /** The place on each certificate. */
  get placings() {
    return this.page.locator('.placed');
  }

  get boards() {
    return this.page.getByRole('region', { name: /^Board \d+$/ });
  }

  /** The match that is on each board, here or on the projector. */
  nowPlaying(scope = this.page) {
    return scope.locator('.now');
  }

  get projectedBoards() {
    return this.page.locator('.on-boards');
  }

  get projectedBoardNames() {
    return this.projectedBoards.locator('.board-number');
  }

  get resting() {
    return this.page.getByText(/^Resting: /);
  }

  /** Gives the organiser at the projector's window. */
  async openProjector() {
    const [screen] = await Promise.all([this.page.context().waitForEvent('page'), this.link('Projector').click()]);
    return this.at(screen);
  }

  showCode(board) {
    return this.button(`Code ${board}`).click();
  }

  scanResults() {
    return this.button('Scan results').click();
  }

  openScoreSheets() {
    return this.link('Score sheets').click();
  }

  openCertificates() {
    return this.link('Certificates').click();
  }

  share() {
    return this.button('Share').click();
  }

  /** Goes from a club's table to its register. */
  openRegister() {
    return this.link('Who is here').click();
  }

  get register() {
    return this.page.getByRole('group', { name: 'The register' });
  }

  get nextRound() {
    return this.button('Make the next round');
  }

  openJustPlay() {
    return this.page.getByText('Any two can just play').click();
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
    await this.page.addInitScript(() => addEventListener('click', ({ target }) => target.closest('[data-entry]') || window.tapped(), true));
  }

  board(number) {
    return this.page.getByRole('region', { name: `Board ${number}`, exact: true });
  }

  /** Types a score such as "120-80" on a board's card, and gives the fixture that was on it. */
  async fromPaper(number, score) {
    const card = this.board(number);
    const fixture = await this.nowPlaying(card).textContent();
    await card.getByRole('textbox').first().click();
    await this.page.keyboard.type(score);
    await this.button('Save', card).click();
    await card.getByText(fixture, { exact: true }).waitFor({ state: 'detached' });
    return fixture;
  }

  /** Opens one of the things that an organiser can change. */
  async organise(fold) {
    await this.tab('Organise');
    const title = this.main.locator('summary', { hasText: fold });
    if (!(await title.evaluate((summary) => summary.parentElement.open))) await title.click();
  }

  async create(list, shape) {
    await this.setup.competition(list, shape);
    await this.button('Make the fixtures').click();
    await this.fixtures().first().waitFor();
  }

  async tab(name) {
    await this.page.getByRole('banner').getByRole('link', { name }).click();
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

  /** Agrees to the preview, which must have this `warning`. */
  async goAhead(warning) {
    await expect(this.dialog).toContainText(warning);
    await this.button('Go ahead').click();
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** Each row of the table on the page, as "1 Badgers 2". */
  table() {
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
