import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The server's half of test/support/host-pages.ts. */
export function hostPagesPlugin() {
  const pages = new Map();
  /** For each copy of dist, the pattern of the files that it refuses. */
  const outages = new Map();
  const files = sirv('dist', { dev: true });
  const otherOrigin = createServer((request, response) => {
    const [, copy, path = request.url] = /^\/copy-(\w+)(\/.*)/.exec(request.url) ?? [];
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (outages.get(copy) && path.match(outages.get(copy))) return response.writeHead(503).end();
    files(Object.assign(request, { url: path }), response);
  });

  const commands = {
    'serve-page'(page) {
      const path = `/host-page-${pages.size}`;
      pages.set(path, page);
      return path;
    },
    'refuse-files': ({ copy, pattern }) => !!outages.set(copy, pattern),
    'dist-origin': () => `http://127.0.0.1:${otherOrigin.address().port}`,
  };

  return {
    name: 'host-pages',
    executeCommand: ({ command, payload }) => commands[command]?.(payload),

    async serverStart({ app }) {
      // First in line, or the runner would add its own script, which a strict policy refuses.
      app.middleware.unshift((context, next) => {
        const page = pages.get(context.path);
        if (!page) return next();
        context.type = 'html';
        context.set(page.headers);
        context.body = page.html;
      });
      await once(otherOrigin.listen(0, '127.0.0.1'), 'listening');
    },

    serverStop() {
      otherOrigin.close();
      otherOrigin.closeAllConnections();
    },
  };
}
