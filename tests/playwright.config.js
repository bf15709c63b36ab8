import { defineConfig } from '@playwright/test';

import { LAUNCH, PHONE } from './support/browser.js';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../target/playwright',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { ...PHONE, launchOptions: LAUNCH, actionTimeout: 15_000, timezoneId: 'Europe/London' },
});
