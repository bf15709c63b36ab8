// What is told of a match: a break, the result, the sheet and the page for the fridge.

import { Area } from './area.js';

export class Sheet extends Area {
  async open() {
    await this.page.getByTestId('sheet').click();
    await this.page.waitForURL(/page=sheet/);
    await this.whole.waitFor();
  }

  /** The sentence at a break, or the result. */
  get verdict() {
    return this.page.locator('.situation');
  }

  /** How a leg's total is made up, at a break. */
  get sums() {
    return this.page.locator('.sums');
  }

  get story() {
    return this.page.getByRole('region', { name: 'The story of the match' });
  }

  get inningsRows() {
    return this.story.getByRole('row');
  }

  /** The story's sentences, wherever it is told. */
  sentences(scope = this.page) {
    return scope.locator('.sentences p');
  }

  /** The name on each player's line of the result. */
  get players() {
    return this.story.getByRole('listitem').locator('b');
  }

  get series() {
    return this.page.getByText(/^Series: /);
  }

  /** What the result offers to do next, the chief thing first. */
  get nextSteps() {
    return this.page.locator('.what-next').locator('a, button');
  }

  share() {
    return this.umpire.button('Share').click();
  }

  get backToCompetition() {
    return this.umpire.link(/^Back to the (table|draw)/);
  }

  async openFridgePage() {
    await this.umpire.button('Print').click();
    await this.umpire.dialog.getByText('One page for the fridge').click();
    await this.fridge.waitFor();
  }

  get fridge() {
    return this.page.locator('.fridge');
  }

  /** What a link's page shows first. */
  get topOfLinkPage() {
    return this.umpire.main.locator('> :first-child');
  }

  /** Each score sheet on the page. */
  get whole() {
    return this.umpire.main.locator('.sheet');
  }

  /** The line at the head of the sheet that says who has won, or is ahead. */
  get standing() {
    return this.page.locator('.standing');
  }

  /** The first leg's footnotes. */
  get footnotes() {
    return this.whole.locator('.notes').first();
  }

  /** A delivery's box, filled or blank. */
  get firstBox() {
    return this.whole.locator('.mark').first();
  }

  get charts() {
    return this.page.locator('.charts').getByRole('img');
  }

  openSums() {
    return this.umpire.link('See the sums').click();
  }

  get decidingChart() {
    return this.page.locator('.decided .chart');
  }

  get turningPoints() {
    return this.umpire.button(/ · Leg \d+, delivery \d+/);
  }

  /** The sheet that stands beside the pad on a wide screen. */
  get live() {
    return this.page.getByRole('region', { name: 'The latest leg’s sheet' });
  }

  get liveDeliveries() {
    return this.live.getByRole('table').first();
  }
}
