// Takes the docs' and the manifest's pictures from the release build, by playing a family's Saturday.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { LAPTOP, LAUNCH, PHONE } from '../support/browser.js';
import { FAMILY_MATCH } from '../support/matches.js';
import { Organiser } from '../support/organiser.js';
import { ROOT, serve } from '../support/server.js';

const SIDES = { Badgers: FAMILY_MATCH.line_ups.home, Otters: FAMILY_MATCH.line_ups.away };
const FAMILY = Object.values(SIDES).flat();
const ROLLS = FAMILY_MATCH.log;
/** The pad is shown in the chase, just after its last six. */
const SHOWN_AFTER = ROLLS.lastIndexOf('six') + 1;

const [site, browser] = [await serve(), await chromium.launch(LAUNCH)];
const saturday = (time) => new Date(`2027-01-09T${time}Z`);

/** Opens the app on a new device. Nothing on it is animated, so nothing is caught half-way. */
async function open(device) {
  const page = await browser.newPage({ ...device, locale: 'en-GB', timezoneId: 'Europe/London', reducedMotion: 'reduce' });
  page.setDefaultTimeout(10_000);
  await page.clock.install({ time: saturday('10:00') });
  const user = new Organiser(page, site.url);
  await user.visit();
  return user;
}

/** The top of the page, once it is all drawn, with no passing message, pointer or focus on it. */
async function shoot(user) {
  const { page } = user;
  await page.clock.runFor(1000);
  if (await user.toast.count()) await user.button('Dismiss').click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    document.activeElement.blur();
    scrollTo(0, 0);
    return document.fonts.ready;
  });
  return page.screenshot();
}

/** The first page that Print gives. */
async function printed({ page }) {
  return execFileSync('pdftoppm', ['-png', '-r', '100', '-singlefile', '-'], { input: await page.pdf({ format: 'A4' }) });
}

/** A palette makes a PNG about a third of the size. */
function save(path, png) {
  writeFileSync(join(ROOT, path), execFileSync('pngquant', ['--nofs', '--strip', '--speed', '1', '96', '-'], { input: png }));
}

async function saveSideBySide(name, pictures) {
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  await page.setContent(`
    <style>
      main { display: inline-flex; gap: 20px }
      img { height: 640px; border: 2px solid #888; border-radius: 16px }
    </style>
    <main>${pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}</main>`);
  save(`docs/pictures/${name}.png`, await page.getByRole('main').screenshot({ omitBackground: true }));
  await page.close();
}

/** Sets up a Quick INC, and plays it as far as the chase. */
async function beginMatch(user) {
  const { page, pad, setup } = user;
  const [home, away] = Object.keys(SIDES);
  await user.home.newMatch.click();
  await setup.choose('Quick INC');
  await page.getByLabel('Home team', { exact: true }).fill(home);
  await page.getByLabel('Away team').fill(away);
  await setup.openPeople();
  for (const [side, names] of Object.entries(SIDES)) await page.getByLabel(`Players for ${side}`).fill(names.join('\n'));
  await setup.done();
  const form = await shoot(user);

  await user.button('Start match').click();
  await pad.ready();
  await page.clock.pauseAt(saturday('10:05'));
  await pad.rush(ROLLS.slice(0, SHOWN_AFTER - 1).join());
  await page.clock.fastForward('01:30');
  await pad.rush(ROLLS[SHOWN_AFTER - 1]);
  const chase = await shoot(user);
  await page.clock.resume();
  return { form, chase };
}

async function playMatch(user) {
  const { form, chase } = await beginMatch(user);
  save('public/screenshots/phone.png', chase);
  await user.pad.rush(ROLLS.slice(SHOWN_AFTER).join());
  await saveSideBySide('match', [form, chase, await shoot(user)]);

  const sheet = await printed(user);
  await user.sheet.openPoster();
  await saveSideBySide('paper', [await printed(user), sheet]);
  await user.link('Back to the match').click();
}

/** Two more matches, so that there is something to rank. Gives Matches and Records. */
async function playRematches(user) {
  for (const instead of ['four', 'single']) {
    await user.button('Rematch').click();
    await user.pad.keypad.waitFor();
    await user.pad.rush(ROLLS.map((roll) => (roll === 'dot' ? instead : roll)).join());
  }
  await user.home.goBackTo();
  await user.home.rows.first().waitFor();
  const matches = await shoot(user);
  await user.records.open();
  await user.records.ranking.first().waitFor();
  return [matches, await shoot(user)];
}

async function runAfternoon(user) {
  const { page } = user;
  await page.clock.setSystemTime(saturday('14:00'));
  await user.setup.competition(FAMILY.join('\n'), 'League', 'One afternoon');
  await page.getByLabel('Name', { exact: true }).fill('Family Cup');
  await page.getByLabel('Boards', { exact: true }).fill('2');
  const form = await shoot(user);

  await user.button('Make the fixtures').click();
  await user.board(2).waitFor();
  const boards = await shoot(user);
  for (const [played, score] of ['142-97', '88-121', '105-64', '73-110', '131-126', '90-58'].entries()) await user.fromPaper(1 + (played % 2), score);
  await user.tab('Table');
  await saveSideBySide('afternoon', [form, boards, await shoot(user)]);
}

/** Gives the picture of its round. */
async function runClub(user) {
  const { page } = user;
  await page.clock.setSystemTime(saturday('18:00'));
  await user.setup.competition(FAMILY.join('\n'), null, 'A club');
  await page.getByLabel('Name', { exact: true }).fill('Saturday Club');
  await user.button('Start the club').click();
  await user.register.getByRole('checkbox', { name: 'Dad' }).uncheck();
  const register = await shoot(user);

  for (const scores of [['118-84', '67-102'], ['95-71', '134-120']]) {
    await user.nextRound.click();
    for (const [board, score] of scores.entries()) await user.fromPaper(board + 1, score);
  }
  await user.nextRound.click();
  await user.board(2).waitFor();
  const round = await shoot(user);
  await user.tab('Table');
  await saveSideBySide('club', [register, round, await shoot(user)]);
  return round;
}

try {
  const laptop = await open(LAPTOP);
  save('public/screenshots/laptop.png', (await beginMatch(laptop)).chase);
  await laptop.page.close();

  const phone = await open({ ...PHONE, deviceScaleFactor: 2 });
  await playMatch(phone);
  const lists = await playRematches(phone);
  await runAfternoon(phone);
  await saveSideBySide('components', [...lists, await runClub(phone)]);
} finally {
  await browser.close();
  site.stop();
}
