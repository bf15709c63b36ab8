// Takes the README's and the manifest's pictures from the release build, with a generated match.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { LAPTOP, LAUNCH, PHONE } from '../support/browser.js';
import { caseFile } from '../support/matches.js';
import { ROOT, serve } from '../support/server.js';
import { Umpire } from '../support/umpire.js';

const folder = join(ROOT, 'docs/pictures');
const file = caseFile('inc-match-rowly-poly-1', { created: Date.UTC(2026, 11, 25, 12) });
const [site, browser] = [await serve(), await chromium.launch(LAUNCH)];
const umpire = new Umpire(await browser.newPage({ ...PHONE, deviceScaleFactor: 2 }), site.url);

for (const [each, name] of [[umpire, 'phone'], [new Umpire(await browser.newPage(LAPTOP), site.url), 'laptop']]) {
  await each.open({ ...file, id: 'in-play', log: file.log.slice(0, file.log.indexOf('six', 150) + 1) });
  await each.page.evaluate(() => document.fonts.ready);
  await each.page.screenshot({ path: join(ROOT, `public/screenshots/${name}.png`) });
}

await umpire.open(file);
const input = await umpire.page.pdf({ format: 'Letter' });
execFileSync('pdftoppm', ['-png', '-r', '110', '-singlefile', '-', join(folder, 'sheet')], { input });
await browser.close();
site.stop();
