import { installProbes } from '../bench/probes.js';
import { LAPTOP } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { match } from '../support/matches.js';

// With the live sheet beside the pad.
test.use(LAPTOP);

for (const [format, taps] of [['holy-moly', 5000], ['ashes', 1000]]) {
  test(`wasm memory stays level over ${taps} taps and undos in ${format}`, async ({ page, umpire }) => {
    await page.addInitScript(installProbes);
    await umpire.open(match(format));
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.saveCount = 0;
      Storage.prototype.setItem = function (key, text) {
        window.saveCount += Number(key.startsWith('rowl-call:match:'));
        setItem.call(this, key, text);
      };
    });
    const memoryAfter = (taps) =>
      page.evaluate(async (taps) => {
        await window.tapAndUndo(taps);
        return (await (await import('./rowl-call.js')).default()).memory.buffer.byteLength;
      }, taps);
    const settled = await memoryAfter(1000);
    expect(await page.evaluate(() => window.saveCount)).toBe(1000);
    // The allocator may ask for one more page of 64 kB, or two, as its free blocks shift.
    expect((await memoryAfter(taps)) - settled).toBeLessThanOrEqual(2 * 65_536);
  });
}
