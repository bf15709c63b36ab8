import { expect, test } from '../support/fixtures.js';
import { QUICK_WIN, entries } from '../support/matches.js';
import { PAD } from '../support/pad.js';
import { hasWebKit, launchWebKit } from '../support/webkit.js';

test('WebKit scores a match, reloads in the middle of it, opens its sheet and shares its card and PDF', async ({ site }) => {
  test.skip(!hasWebKit && !process.env.CI, 'WebKitWebDriver is not installed');
  const webkit = await launchWebKit();
  const text = (selector) => expect.poll(() => webkit.run(`return document.querySelector('${selector}')?.textContent ?? ''`));
  const tap = async (log) => {
    for (const entry of log) await webkit.click(`[data-entry="${entry}"]:not([aria-disabled])`);
  };
  try {
    await webkit.visit(site.url);
    await webkit.press('New match');
    await webkit.press('Start match');
    await tap(entries(QUICK_WIN).slice(0, 3));
    await webkit.reload();
    await text(PAD.score).toBe('30');
    await tap(['time-up']);
    await webkit.press('Away to bat');
    await tap(entries(QUICK_WIN).slice(4));
    await text('#app main').toContain('Home won by 10 runs');
    await webkit.click('[data-testid="sheet"]');
    await text('#app main').toContain('Wheeler v Grinner6 × (2 + 3) =30');
    await webkit.run(`navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        const bytes = await file.arrayBuffer();
        const jpegAt = new TextDecoder('latin1').decode(bytes).indexOf('ÿØÿ');
        const picture = await createImageBitmap(file.type === 'image/png' ? file : new Blob([bytes.slice(jpegAt)]));
        const pen = Object.assign(document.createElement('canvas'), { width: picture.width, height: 300 }).getContext('2d');
        // A card has it in the middle of its foot, and a sheet at its top left.
        pen.drawImage(picture, ...(file.type === 'image/png' ? [-400, 130 - picture.height] : [0, 0]));
        const gold = new Uint32Array(pen.getImageData(0, 0, 260, 230).data.buffer).filter((pixel) => (pixel & 0xf0f0f0) === 0x40c0f0);
        document.title = file.name + (gold.length > 500 ? ' has the logo' : ' has no logo');
      };`);
    await webkit.press('Share');
    for (const [button, name] of [['Result card', /^Home v Away [\d-]+\.png has the logo$/], ['The sheet as a PDF', /sheet\.pdf has the logo$/]]) {
      await webkit.press(button);
      await text('title').toMatch(name);
    }
    await webkit.press('Close');
    await webkit.press('What decided it');
    await webkit.press('Leg 1, delivery 1');
    await webkit.click('[data-delivery="1.1"]:focus');
    await text('dialog[open]').toContain('Grinner to Wheeler: Six');
  } finally {
    await webkit.quit();
  }
});
