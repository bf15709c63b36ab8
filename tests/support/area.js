/** A part of the app, as page actions. Only these know its layout, and the way to it. */
export class Area {
  /** @param {import('./umpire.js').Umpire} umpire */
  constructor(umpire) {
    this.umpire = umpire;
    this.page = umpire.page;
  }
}
