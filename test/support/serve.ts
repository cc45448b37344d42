import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/**
 * For tests in Node: serves a folder, and pages given by path, on an origin of their own. It sends
 * no CORS header, and names no charset for a page or a script.
 */
export async function serve(folder: string, pages: Record<string, string> = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const page = pages[request.url!.split('?')[0]];
    if (page === undefined) files(request, response);
    else response.setHeader('Content-Type', 'text/html').end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pages,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
