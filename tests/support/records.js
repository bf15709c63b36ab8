// Records, and the page of a person or a side.

import { Area } from './area.js';

export class Records extends Area {
  /** Comes here from the start page. */
  open() {
    return this.umpire.link('Records').click();
  }

  /** The link to each person, side and rivalry. */
  get entries() {
    return this.umpire.main.getByRole('link');
  }

  /** Opens a person, a side or a rivalry. */
  openEntry(name) {
    return this.umpire.link(name).click();
  }

  get rivalries() {
    return this.entries.filter({ hasText: /won \d+, .* won \d+/ });
  }

  /** The head of a person's or a side's page. */
  get summary() {
    return this.page.locator('.side-record');
  }

  get wonAndLost() {
    return this.summary.getByText(/^Won \d+, lost \d+/);
  }

  get recentWins() {
    return this.summary.getByText('W', { exact: true });
  }

  get matches() {
    return this.page.locator('.match-list').getByRole('link');
  }

  openSpellings() {
    return this.umpire.button(/^Other spellings of/).click();
  }

  get spellings() {
    return this.umpire.button(/^(Join|Part from) /, this.umpire.dialog);
  }

  openChoices() {
    return this.page.getByText('Do my choices pay?').click();
  }
}
