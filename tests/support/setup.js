// The forms: New match, its line-ups, and a new competition.

import { Area } from './area.js';

const valuesOf = (boxes) => boxes.evaluateAll((all) => all.map(({ value }) => value));

export class Setup extends Area {
  /** Starts Badgers v Otters from the start page. */
  async start(format) {
    await this.umpire.visit();
    await this.umpire.home.newMatch.click();
    if (/Standard|Solo|Ashes/.test(format)) await this.choose('Pocket Cricket');
    await this.choose(format);
    await this.page.getByLabel(format === 'Solo' ? 'Player' : 'Home team', { exact: true }).fill('Badgers');
    if (format !== 'Solo') await this.page.getByLabel('Away team').fill('Otters');
    await this.umpire.button('Start match').click();
    await this.umpire.pad.ready();
  }

  /** Chooses a game or a format. */
  choose(name) {
    return this.page.getByRole('radio', { name }).check();
  }

  get houseRules() {
    return this.umpire.button('House rules');
  }

  /** What the format is, or how the house rules change it. */
  get formatNote() {
    return this.page.getByRole('group', { name: 'Format' }).locator('+ [role=status]');
  }

  openHouseRules() {
    return this.houseRules.click();
  }

  /** Each side's people, which open its line-up. */
  get rosters() {
    return this.page.getByRole('group', { name: 'Who is playing?' }).getByRole('button', { name: /: / });
  }

  openPeople() {
    return this.rosters.first().click();
  }

  /** In the line-ups' dialog, goes to "Names" or "Pieces". */
  show(part) {
    return this.umpire.dialog.getByRole('radio', { name: part }).check();
  }

  /** Closes the house rules or the line-ups. */
  async done() {
    await this.umpire.button('Done').click();
    await this.umpire.dialog.waitFor({ state: 'hidden' });
  }

  /** Tosses the coin, and gives who won. */
  async toss() {
    await this.umpire.button('Toss').click();
    return (await this.page.getByText(/coin says \w+/).textContent()).match(/says (\w+)/)[1];
  }

  get series() {
    return this.page.getByText(/^Series: /);
  }

  /** The box of each player on a side, or on both. */
  players(side = '.*') {
    return this.page.getByLabel(new RegExp(`^Player \\d+ for ${side}$`));
  }

  lineUp(side) {
    return valuesOf(this.players(side));
  }

  /** The pieces that each player holds. */
  get hands() {
    return this.umpire.dialog.getByRole('listitem').getByRole('group');
  }

  /** Fills in the form for a competition. A club has no shape. */
  async competition(list, shape = 'League', occasion = 'A season') {
    await this.umpire.visit('?page=new-competition');
    await this.page.getByRole('radio', { name: occasion }).check();
    await this.page.getByLabel('Name', { exact: true }).fill('Pub League');
    await this.page.getByLabel('Add names').fill(list);
    if (shape) await this.page.getByRole('radio', { name: new RegExp(`^${shape} ?[A-Z]`) }).check();
  }

  teams() {
    return valuesOf(this.page.getByRole('list', { name: /^The (teams|members)$/ }).getByRole('textbox'));
  }

  /** How many matches and rounds the competition would have. */
  get outlook() {
    return this.page.getByRole('status').filter({ hasText: /^\d+ teams: / });
  }

  /** How long each shape would take. */
  get shapeLengths() {
    return this.page.getByRole('group', { name: 'Shape' }).getByText(/^About \d+ minutes/);
  }

  openDates() {
    return this.page.getByText(/^Dates/).click();
  }

  /** Every box, choice and button that the form is showing. */
  get controls() {
    return this.umpire.main.locator('input, textarea, button').filter({ visible: true });
  }
}
