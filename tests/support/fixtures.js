// Each test gets its own server, under a sub-path, and fails on any page error or request elsewhere.

import { test as base, expect } from '@playwright/test';

import { PHONE } from './browser.js';
import { Organiser } from './organiser.js';
import { serve } from './server.js';
import { Umpire } from './umpire.js';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve({ base: '/games/rowl-call/' });
    await use(site);
    site.stop();
  },
  faults: async ({ context, site }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(faults);
    expect(faults).toEqual([]);
  },
  umpire: async ({ page, site, faults }, use) => {
    void faults;
    await use(new Umpire(page, site.url));
  },
  organiser: async ({ page, site, faults }, use) => {
    void faults;
    await use(new Organiser(page, site.url));
  },
  otherPhone: async ({ browser, site }, use) => {
    const context = await browser.newContext(PHONE);
    await use(new Organiser(await context.newPage(), site.url));
    await context.close();
  },
});

export { expect };
