import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The gzipped bytes of a build's wasm, JavaScript, CSS and HTML, but for the code reader, which loads apart. */
export function downloadSize(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(wasm|js|css|html)$/.test(name) && !name.startsWith('scan'));
  return files.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length, 0);
}
