import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** What a first match does not wait for. A test holds the page to this. */
export const LOADS_APART = /(^|\/)(scan[^/]*|licences\.html|sw\.js)$/;

/** The gzipped bytes of the wasm, JavaScript, CSS and HTML that load before a first match. */
export function downloadSize(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(wasm|js|css|html)$/.test(name) && !LOADS_APART.test(name));
  return files.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length, 0);
}
