/** WebKitGTK, through its WebDriver server. firefox.js gives the same methods. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { waitUntil } from './wait.js';

const CONTROL = '\uE009';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit answered "${value.error}". ${value.message}`);
  return value;
}

async function startSession(driverUrl) {
  const isUp = () => request('GET', `${driverUrl}/status`).catch(() => false);
  await waitUntil(isUp, 'WebKitWebDriver to start');
  return request('POST', `${driverUrl}/session`, { capabilities: {} });
}

export async function openWebKit(driverPath, size) {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('WebKitGTK needs a display. Put `xvfb-run -a` before the command.');
  }
  const port = await freePort();
  const driver = spawn(driverPath, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  driver.unref();
  process.once('exit', () => driver.kill());

  const { sessionId, capabilities } = await startSession(`http://127.0.0.1:${port}`);
  const session = `http://127.0.0.1:${port}/session/${sessionId}`;
  const send = (command, body = {}) => request('POST', `${session}/${command}`, body);
  const perform = (type, actions) => send('actions', { actions: [{ id: type, type, actions }] });
  await send('window/rect', size);

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('url', { url }),
    reload: () => send('refresh'),
    evaluate: (script, ...args) =>
      send('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    shortcut: (key) =>
      perform('key', [
        ...[CONTROL, key].map((value) => ({ type: 'keyDown', value })),
        ...[key, CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    close: () => request('DELETE', session),
  };
}
