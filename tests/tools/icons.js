// Draws the PNG icons from public/icons/icon.svg.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { LAUNCH } from '../support/browser.js';
import { ROOT } from '../support/server.js';

const folder = join(ROOT, 'public/icons');
const svg = readFileSync(join(folder, 'icon.svg'), 'utf8');
const ground = svg.match(/fill="(#\w+)"/)[1];
const browser = await chromium.launch(LAUNCH);

// Phones cut the last two to shape themselves, so those fill the square and keep clear of its edges.
for (const [name, size, padding] of [['icon-192', 192], ['icon-512', 512], ['maskable-512', 512, 40], ['apple-touch-icon', 180, 4]]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; padding: ${padding ?? 0}px; background: ${padding ? ground : 'none'}">${svg}`);
  await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
}
await browser.close();
