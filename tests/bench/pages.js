// Every page and common action, in one tour of a phone with a few matches and of one with many.

import { setTimeout as pause } from 'node:timers/promises';

import { QUICK_WIN, caseFile, competitionCase, entries, match, playersCase } from '../support/matches.js';
import { Organiser } from '../support/organiser.js';
import { DIST } from '../support/server.js';
import { median, onPhone } from './phone.js';

const LAPS = 3;
const DAY = 86_400_000;
const KINDS = ['rowly-poly', 'quick-inc', 'taking-turns-1', 'bang-bang-crumble', 'standard'].map((name) => playersCase(name));
const LONG = caseFile('inc-match-holy-moly-1', { line_ups: playersCase('holy-moly').line_ups });
const SIDES = ['Badgers', 'Otters', 'Voles', 'Stoats', 'Hares', 'Moles', 'Wrens'];

/** `count` matches of several kinds between several sides. The latest is a tap from its end, and the next is long. */
function library(count) {
  const ending = match('quick-inc', '', { log: entries(QUICK_WIN).slice(0, -1) });
  const save = (place) => {
    const time = Date.now() - place * DAY;
    const teams = { home: SIDES[place % 7], away: SIDES[(place + 1 + (place % 5)) % 7] };
    return JSON.stringify({ ...([ending, LONG][place] ?? KINDS[place % KINDS.length]), ...teams, summary: undefined, created: time, updated: time });
  };
  return Object.fromEntries(Array.from({ length: count }, (_, place) => [`m${place}`, save(place)]));
}

/** Presses each control in turn. Only the presses that are given to `time` are timed. */
async function tour(user, time) {
  const { page, home, pad, sheet, records } = user;
  const to = (destination) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: destination });
  const [up, close] = [user.link(/^Back/).first(), user.button('Close', user.dialog)];

  await time('Resume a match', home.resume);
  await time('Score a four', user.key('four'));
  await time('Details', user.button('Details'));
  await time('Close a dialog', close);
  await time('Undo', pad.undo);
  await time('A match’s menu', user.button('Menu'));
  await time('Rules, from a match', user.dialog.getByRole('link', { name: 'Rules' }));
  await time('Back to the pad', up);
  await time('End a match', user.key('time-up').first());
  await pad.undo.click();
  await time('Matches, from a match', up);

  await time('The result of a Holy Moly', home.rows.first().getByRole('link'));
  await time('Its sheet', page.getByTestId('sheet'));
  await time('One of its legs', sheet.legs.first());
  await up.click();
  await time('Share', user.button('Share'));
  await close.click();
  await user.button('Print').click();
  await time('Its poster', user.link(/^A poster/));
  await home.goBackTo();

  await time('All matches', home.all);
  await time('Search them', page.getByLabel('Search by team or player'), 'wrens');
  await home.goBackTo();
  await time('Settings', user.link('Settings'));
  await time('Blank sheets', user.link('Blank sheets'));
  await up.click();
  await time('Recently deleted', home.bin());

  await time('Records', to('Records'));
  await time('A person', records.ranking.first());
  await up.click();
  await time('The sides’ ranking', user.main.getByRole('link', { name: 'Sides', exact: true }));
  await time('A side', records.ranking.first());
  await up.click();
  await time('A rivalry', records.rivalries.first());
  await up.click();
  await time('The dice', user.main.getByRole('link', { name: 'Dice', exact: true }));
  await time('Rules', to('Rules'));
  await user.button('Practise').click();
  await time('The practice', user.dialog.getByRole('link').first());

  await home.goBackTo();
  await time('Competitions', to('Competitions'));
  await time('New competition', user.link('Run a league'));
  await up.click();
  await time('A competition', home.rows.first().getByRole('link'));
  for (const [place, tab] of ['table', 'fixtures', 'Organise'].entries()) await time(`Its ${tab}`, user.tabs.getByRole('link').nth(place + 1));

  await time('Matches', to('Matches'));
  await time('New match', home.newMatch);
  await time('Start match', user.button('Start match'));
  await pad.menu('Delete this match');
}

/** The median time of each step. Every lap starts from a launch, so each page is drawn for the first time. */
const timeTour = (count) =>
  onPhone(DIST, async ({ page, site, launch, slow, store }) => {
    const user = new Organiser(page, site.url);
    await launch();
    await store(library(count));
    await user.store({ cup: JSON.stringify(competitionCase('two-groups')) }, 'competition');
    // This launch builds the index.
    await launch();
    await page.waitForFunction(() => localStorage.getItem('rowl-call:index:match'), null, { timeout: 120_000 });
    await slow();
    const times = new Map();
    const time = async (name, control, text) => {
      await control.waitFor();
      await pause(700);
      times.set(name, [...(times.get(name) ?? []), await control.evaluate((control, text) => window.timeClick(control, text), text)]);
    };
    for (let lap = 0; lap < LAPS; lap += 1) {
      await launch();
      await pause(2000);
      await tour(user, time);
    }
    return new Map([...times].map(([name, laps]) => [name, median(laps)]));
  });

export async function pages() {
  const [few, many] = [await timeTour(20), await timeTour(500)];
  console.log('\n| Until the next frame is done | 20 matches | 500 matches |\n|---|---|---|');
  for (const [name, time] of few) console.log(`| ${name} | ${time.toFixed(0)} ms | ${many.get(name).toFixed(0)} ms |`);
}
