/** Serves the built site with one more script, since WebDriver does not report a page's errors. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Runs in the page. The errors go into storage, so that they outlive a reload. */
function watchErrors() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}\n${error}`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) =>
    note(`The policy's ${event.violatedDirective} refused ${event.blockedURI}`),
  );
  console.error = (...parts) => note(parts.join(' '));
}

export async function serveWatchedSite(folder) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const added = {
    '/': ['text/html', html.replace('<script', '<script src="watch-errors.js"></script>$&')],
    '/watch-errors.js': ['text/javascript', `(${watchErrors})()`],
  };
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (!Object.hasOwn(added, request.url)) return files(request, response);
    const [type, body] = added[request.url];
    response.writeHead(200, { 'content-type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
