// The main thread's time for a real touch, in the app and on its frozen screen, turn about.

import { setTimeout as pause } from 'node:timers/promises';

import { PHONE } from '../support/browser.js';
import { OPENING, match, playersCase } from '../support/matches.js';
import { DIST } from '../support/server.js';
import { EMPTY_PAGE, record, thaw } from './frozen.js';
import { browser, median, onPhone, report } from './phone.js';

const RUNS = 21;
const TABLET = { ...PHONE, viewport: { width: 1180, height: 820 } };
const MID_LEG = match('holy-moly', `${OPENING},dot,four,dot,six,dot*8,rowler teezer,dot`);

/** CPU milliseconds from a finger's landing until 330 ms later. */
async function touch({ page, devtools }, entry) {
  const { x, y, width, height } = await page.locator(`[data-entry="${entry}"]`).boundingBox();
  const busy = async () => (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  await pause(200);
  const before = await busy();
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
  await pause(60);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pause(270);
  return (await busy()) - before;
}

/** Taps `entry` and undoes it, again and again, beside the frozen screen of that tap. */
async function compare(app, device, entry) {
  const undo = () => app.page.getByTestId('undo').evaluate((key) => key.click());
  await touch(app, entry);
  await undo();
  await app.page.evaluate(record);
  await touch(app, entry);
  const frozen = await app.page.evaluate(() => window.recorded());
  await undo();

  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.route('**/frozen', (route) => route.fulfill({ contentType: 'text/html', body: EMPTY_PAGE }));
  await page.goto(`${app.site.url}frozen`);
  const still = { page, devtools: await context.newCDPSession(page) };
  await still.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const times = { app: [], frozen: [] };
  for (let run = 0; run < RUNS; run += 1) {
    times.app.push(await touch(app, entry));
    await undo();
    await page.evaluate(thaw, frozen);
    times.frozen.push(await touch(still, entry));
  }
  await context.close();
  return [median(times.app), 'ms', median(times.frozen)];
}

const midLeg = (device, use, file = MID_LEG) =>
  onPhone(DIST, async (phone) => {
    await phone.launch();
    await phone.store({ mid: JSON.stringify(file) });
    await phone.launch('?match=mid');
    await phone.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await use(phone);
  }, device);

export async function taps() {
  await midLeg(PHONE, async (phone) => {
    report('A tap, against its frozen screen', ...(await compare(phone, PHONE, 'four')));
    report('… that changes the question', ...(await compare(phone, PHONE, 'caught')));
    await phone.page.evaluate(() => window.tapAndUndo(3000));
    report('… after 3,000 others', ...(await compare(phone, PHONE, 'four')));
  });
  const named = { ...MID_LEG, line_ups: playersCase('holy-moly').line_ups };
  await midLeg(PHONE, async (phone) => report('… with line-ups', ...(await compare(phone, PHONE, 'four'))), named);
  await midLeg(TABLET, async (tablet) => report('… beside the live sheet on a tablet', ...(await compare(tablet, TABLET, 'four'))));
}
