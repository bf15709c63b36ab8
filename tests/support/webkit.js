// WebKitGTK's MiniBrowser, driven over plain WebDriver.

import { execFileSync, spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

function shell(command) {
  return execFileSync('sh', ['-c', `${command} || true`], { encoding: 'utf8' }).trim();
}

export const hasWebKit = Boolean(shell('command -v xvfb-run > /dev/null && command -v WebKitWebDriver'));

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function eventually(attempt) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await pause(100);
    }
  }
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const binary = shell('find /usr/lib /usr/libexec -name MiniBrowser 2> /dev/null | head -n 1');
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } };
  await eventually(() => send('/status'));
  const session = `/session/${(await send('/session', { capabilities })).sessionId}`;
  const find = async (using, value) => Object.values(await send(`${session}/element`, { using, value }))[0];
  const click = (using, value) => eventually(async () => send(`${session}/element/${await find(using, value)}/click`, {}));

  return {
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    click: (selector) => click('css selector', selector),
    /** Presses the first link, button or fold with these words, in the open dialog if there is one. */
    press(words) {
      const control = `*[self::a or self::button or self::summary][contains(., "${words}") or @aria-label="${words}"]`;
      return click('xpath', `//dialog[@open]//${control} | //*[@id="app"][not(//dialog[@open])]//${control}[not(ancestor::dialog)]`);
    },
    run: (script) => send(`${session}/execute/sync`, { script, args: [] }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    async quit() {
      await send(session, undefined, 'DELETE').catch(() => {});
      process.kill(-driver.pid);
    },
  };
}
