// Real touches, sent over the DevTools protocol. Playwright's click() never takes a finger's path.

import { setTimeout as pause } from 'node:timers/promises';

/** Each touch carries its own time, so that a busy machine cannot stretch a bounce into two taps. */
export class Fingers {
  static async on(page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    this.down = new Map();
    this.time = Date.now();
  }

  /** The middle of a locator, or a point as it is. */
  async spot(target) {
    if ('x' in target) return target;
    await target.waitFor();
    // A dialog rises into place.
    await target.evaluate((control) => Promise.all(control.closest('dialog')?.getAnimations().map(({ finished }) => finished) ?? []));
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  send(type, touchPoints) {
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.time / 1000 });
  }

  async wait(milliseconds) {
    this.time += milliseconds;
    await pause(Math.min(milliseconds, 60));
  }

  async press(target, id = 0) {
    this.down.set(id, { ...(await this.spot(target)), id });
    await this.send('touchStart', [...this.down.values()]);
  }

  async slide(x, y, id = 0) {
    for (let step = 0; step < 4; step += 1) {
      const finger = this.down.get(id);
      this.down.set(id, { id, x: finger.x + x / 4, y: finger.y + y / 4 });
      await this.wait(16);
      await this.send('touchMove', [...this.down.values()]);
    }
  }

  async lift(id = 0) {
    const finger = this.down.get(id);
    this.down.delete(id);
    await this.send('touchEnd', [finger]);
  }

  /** A deliberate tap, well after the last. */
  async tap(target, id = 0) {
    this.time = Math.max(this.time + 400, Date.now());
    await this.press(target, id);
    this.time += 30;
    await this.lift(id);
  }

  /** Taps one spot several times, `gap` ms from each lift to the next touch. */
  async repeat(target, times, gap) {
    const spot = await this.spot(target);
    await this.tap(spot);
    for (let tap = 1; tap < times; tap += 1) {
      await this.wait(gap);
      await this.press(spot);
      this.time += 30;
      await this.lift();
    }
  }

  doubleTap(target) {
    return this.repeat(target, 2, 90);
  }
}
