import { readdirSync, readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { createBuilder, type Plugin, type UserConfig } from 'vite';
import { SCRIPT_TAG_FILES, SITE_FILES } from './files.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.zip': 'application/zip',
};

const readBuilt = (file: string) => readFileSync(resolve('dist', file));

/** Leaves the pages' script tags for the built files alone, and puts those files in the site. */
function shipBuiltFiles(): Plugin {
  return {
    name: 'ship-built-files',
    apply: 'build',
    transformIndexHtml: {
      order: 'pre',
      handler: (page) =>
        page.replace(/<script\b([^>]*\bsrc="([^"]+)")/g, (tag, attributes, address) =>
          SCRIPT_TAG_FILES.some((file) => address.endsWith(file))
            ? `<script vite-ignore${attributes}`
            : tag,
        ),
    },
    generateBundle() {
      for (const fileName of SITE_FILES) {
        this.emitFile({ type: 'asset', fileName, source: readBuilt(fileName) });
      }
    },
  };
}

/** Serves the built files at the site's root, and builds them again when the source changes. */
function serveBuiltFiles(): Plugin {
  const sourceFolder = resolve('src');
  const build = async () => (await createBuilder({ mode: 'script', logLevel: 'warn' })).buildApp();

  return {
    name: 'serve-built-files',
    async configureServer({ watcher, ws, middlewares, config }) {
      let building = build();
      await building;

      watcher.add(sourceFolder).on('change', (path) => {
        if (!path.startsWith(sourceFolder)) return;
        building = building.then(build).then(
          () => ws.send({ type: 'full-reload' }),
          (error) => config.logger.error(error.message),
        );
      });

      middlewares.use((request, response, next) => {
        const file = request.url!.slice(1).split('?')[0];
        if (!SITE_FILES.includes(file)) return next();
        response.setHeader('Content-Type', CONTENT_TYPES[extname(file)]);
        response.end(readBuilt(file));
      });
    },
  };
}

/** The demo, which loads the built script as any host page would. */
export function siteConfig(): UserConfig {
  const pages = readdirSync('demo', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => resolve('demo', file));

  return {
    root: 'demo',
    base: './',
    appType: 'mpa',
    plugins: [shipBuiltFiles(), serveBuiltFiles()],
    // Both would look for the built script among the demo's own files.
    server: { preTransformRequests: false },
    optimizeDeps: { noDiscovery: true },
    build: {
      outDir: resolve('site'),
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: pages },
    },
  };
}
