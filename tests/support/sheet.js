// What is told of a match: the result, the sheet and the poster.

import { Area } from './area.js';

export class Sheet extends Area {
  async open() {
    await this.page.getByTestId('sheet').click();
    await this.page.waitForURL(/page=sheet/);
    await this.totals.waitFor();
  }

  /** Who won and the score, at the head of a result, a sheet, a poster or a link's page. */
  get board() {
    return this.umpire.main.getByRole('region', { name: 'The score', exact: true });
  }

  /** Who has won, or is ahead. */
  get standing() {
    return this.board.getByRole('heading');
  }

  /** The same, or what the big scoreboard says of it. */
  get verdict() {
    return this.standing.or(this.page.locator('.stadium .situation'));
  }

  /** Each side's figure and name, Home first. */
  get scores() {
    return this.board.getByRole('listitem');
  }

  get star() {
    return this.page.getByRole('region', { name: /^(Player of the match|Top scorer)$/ });
  }

  /** Everyone's name, the star's first. */
  get players() {
    return this.umpire.main.locator('.star > p:first-of-type > b, .credits .row-text b');
  }

  get bars() {
    return this.umpire.main.locator('.meter');
  }

  get confetti() {
    return this.board.locator('.confetti');
  }

  get story() {
    return this.page.getByRole('region', { name: 'The story of the match' });
  }

  get inningsRows() {
    return this.story.getByRole('row');
  }

  /** The story's sentences, on the result, a link's page or the poster. */
  sentences() {
    return this.story.or(this.poster.locator('.poster-story')).getByRole('paragraph');
  }

  get series() {
    return this.board.getByText(/^Series: /);
  }

  /** The words of a result, from its top bar to its foot, without the story that lies beneath. */
  async words() {
    const parts = [this.page.getByRole('banner').locator('.stage'), this.board, this.star, this.page.locator('.credits'), this.page.locator('.result > .foot')];
    const texts = await Promise.all(parts.map((part) => part.allInnerTexts()));
    return texts.flat().join(' ').split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word));
  }

  /** What the result offers to do next, the chief thing first. */
  get nextSteps() {
    return this.page.getByRole('group', { name: 'What next' }).locator('a, button');
  }

  share() {
    return this.umpire.button('Share').click();
  }

  get backToCompetition() {
    return this.umpire.link(/^Back to /).last();
  }

  /** Undoes the last step of a match that is long over. */
  async reopen() {
    await this.umpire.button('Reopen').click();
    await this.umpire.button('Reopen and undo').click();
  }

  async openPoster() {
    await this.umpire.button('Print').click();
    await this.umpire.link(/^A poster for the fridge/).click();
    await this.poster.waitFor();
  }

  get poster() {
    return this.umpire.main.getByRole('article', { name: 'The poster' });
  }

  /** The page of a match's sheet, or each sheet that is shown as it will be printed. */
  get whole() {
    return this.umpire.main.filter({ has: this.totals }).or(this.umpire.main.getByRole('group', { name: 'Score sheet' }));
  }

  get totals() {
    return this.page.getByRole('region', { name: 'Totals and notes' });
  }

  /** The title and score of each leg, which opens it. */
  get legs() {
    return this.page.locator('.legs > details > summary');
  }

  /** Opens one of the sheet's folds, by its title. */
  unfold(title) {
    return this.page.locator('details:not([open]) > summary').filter({ hasText: title }).first().click();
  }

  /** The first open leg's footnotes. */
  get footnotes() {
    return this.whole.getByRole('list', { name: 'Footnotes' }).first();
  }

  /** Each delivery's box, filled or blank. */
  get boxes() {
    return this.whole.locator('.box');
  }

  get charts() {
    return this.umpire.main.getByRole('figure').getByRole('img', { name: /./ });
  }

  openSums() {
    return this.umpire.link('See the sums').click();
  }

  get turningPoints() {
    return this.page.getByRole('list', { name: 'Turning points' }).getByRole('button');
  }

  /** The sheet that stands beside the pad on a wide screen. */
  get live() {
    return this.page.getByRole('region', { name: 'The latest leg’s sheet' });
  }

  get liveDeliveries() {
    return this.live.getByRole('table').first();
  }
}
