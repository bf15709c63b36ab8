// A phone to measure on, and how figures are printed.

import { chromium } from '@playwright/test';

import { LAUNCH, PHONE } from '../support/browser.js';
import { serve } from '../support/server.js';
import { Umpire } from '../support/umpire.js';
import { installProbes } from './probes.js';

export const browser = await chromium.launch(LAUNCH);
export const median = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length / 2) - 1];

export function report(name, value, unit, yardstick) {
  const figure = (number) => `${number.toFixed(number < 100 ? 1 : 0)} ${unit}`;
  console.log(`| ${name} | ${figure(value)} | ${yardstick ? `${figure(yardstick)} | ${(value / yardstick).toFixed(2)}` : '|'} |`);
}

export async function medianOfFive(measure) {
  const times = [];
  for (let run = 0; run < 5; run += 1) times.push(await measure());
  return median(times);
}

/** Runs `use` on a new phone, or other `device`, with its own storage and cache. */
export async function onPhone(folder, use, device = PHONE) {
  const site = await serve({ folder, gzip: true });
  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  const devtools = await context.newCDPSession(page);
  const phone = {
    site,
    page,
    devtools,
    slow: (rate = 4) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
    store: (saves) => new Umpire(page, site.url).store(saves),
    async launch(suffix = '') {
      await page.goto(site.url + suffix, { waitUntil: 'commit' });
      return page.evaluate(async () => ({ ready: await window.ready, control: await window.firstControl }));
    },
    time: (selector) => page.locator(selector).first().evaluate((control) => window.timeClick(control)),
  };
  const result = await use(phone);
  await context.close();
  site.stop();
  return result;
}
