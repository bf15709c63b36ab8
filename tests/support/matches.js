// Match and competition files to test with.

import { readFileSync } from 'node:fs';

export const OPENING = 'in wheeler,in bludger,rowler grinner';

/** Entries from a comma-separated script, where `dot*3` is three dots. */
export function entries(script) {
  return script
    .split(',')
    .filter(Boolean)
    .flatMap((part) => {
      const [entry, times = 1] = part.split('*');
      return Array(Number(times)).fill(entry);
    });
}

export function match(format, script = '', fields = {}) {
  const game = ['standard', 'solo', 'ashes'].includes(format) ? 'pocket-cricket' : 'its-not-cricket';
  return { version: 1, game, format, home: 'Badgers', away: 'Otters', first: 'home', log: entries(script), ...fields };
}

export function caseFile(name, fields = {}) {
  return { ...JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), 'utf8')), ...fields };
}

export function playersCase(name, fields = {}) {
  return { ...JSON.parse(readFileSync(new URL(`../players/${name}.json`, import.meta.url), 'utf8')), ...fields };
}

export function competitionCase(name, fields = {}) {
  return { ...JSON.parse(readFileSync(new URL(`../competitions/${name}.json`, import.meta.url), 'utf8')), ...fields };
}

export function faultFile(name) {
  return JSON.parse(readFileSync(new URL(`../faults/${name}.json`, import.meta.url), 'utf8'));
}

/** A whole Quick INC that HOME wins by 10. */
export const QUICK_WIN = 'in wheeler,rowler grinner,six,time-up,in wheeler,rowler grinner,four,time-up';

/** A Quick INC of 26 deliveries with three a side, which AWAY wins by 1. Maya scores most. */
export const FAMILY_MATCH = match(
  'quick-inc',
  'in wheeler,rowler grinner,six,four,dot,single,caught,in dealer,six,six,dot,rowled,in dicer,four,single,dot,time-up,' +
    'in dealer,rowler teezer,six,four,caught,in wheeler,single,dot,four,rowler grinner,direct-hit,in dicer,six,dot,single,four,dot,single,dot,time-up',
  { line_ups: { home: ['Maya', 'Gran', 'Tom'], away: ['Priya', 'Dad', 'Ollie'] } },
);
