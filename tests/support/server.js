// A plain static server on loopback: no fallback page, and no rewriting unless a test asks for it.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = join(ROOT, 'dist');

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/**
 * Serves `folder` under `base`, with or without its last slash. A test may point `site.folder` elsewhere,
 * name files in `site.broken`, have `site.edit` change what is sent, or keep one back until its promise in `site.held` settles.
 */
export async function serve({ folder = DIST, base = '/', gzip = false } = {}) {
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const name = normalize(path.slice(base.length) || 'index.html');
    const found = `${path}/`.startsWith(base) && !site.broken.includes(name);
    let body = found && (await readFile(join(site.folder, name)).catch(() => null));
    await site.held[name];
    if (!body) return response.writeHead(404).end();
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Cache-Control': 'max-age=600' };
    body = site.edit(body, headers['Content-Type']);
    if (gzip) {
      if (!zipped.has(name)) zipped.set(name, gzipSync(body, { level: 9 }));
      body = zipped.get(name);
      headers['Content-Encoding'] = 'gzip';
    }
    response.writeHead(200, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const site = {
    folder,
    broken: [],
    held: {},
    edit: (body) => body,
    url: `http://127.0.0.1:${server.address().port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
