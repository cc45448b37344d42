import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { createBuilder, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CLASSIC_FILES, EMBED_PAGE, LAZY_ZIP, siteFiles, WORDPRESS_PLUGIN } from './files.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript;charset=utf-8',
  '.html': 'text/html;charset=utf-8',
  '.zip': 'application/zip',
};

const readBuilt = (file: string) => readFileSync(resolve('dist', file));

/** The studio's downloads as one script, which is all that a page opened from disk can read. */
function downloadsScript(): string {
  const addresses = [...CLASSIC_FILES, LAZY_ZIP, EMBED_PAGE, WORDPRESS_PLUGIN].map((file) => [
    file,
    `data:${CONTENT_TYPES[extname(file)]};base64,${readBuilt(file).toString('base64')}`,
  ]);
  return `globalThis.builtFiles = ${JSON.stringify(Object.fromEntries(addresses))};\n`;
}

/** What stands at the site's root beside the pages, by name. */
function rootFiles(): Map<string, () => string | Buffer> {
  const built = siteFiles().map((file) => [file, () => readBuilt(file)] as const);
  return new Map<string, () => string | Buffer>([...built, ['downloads.js', downloadsScript]]);
}

/** Leaves the pages' script tags for the built files alone, and puts those files in the site. */
function shipBuiltFiles(): Plugin {
  return {
    name: 'ship-built-files',
    apply: 'build',
    transformIndexHtml: {
      order: 'pre',
      handler: (page) => page.replaceAll('<script defer', '<script vite-ignore defer'),
    },
    generateBundle() {
      for (const [fileName, read] of rootFiles()) {
        this.emitFile({ type: 'asset', fileName, source: read() });
      }
    },
  };
}

/**
 * Gives each page its own copy of the modules that it imports. Two pages that used one module would
 * otherwise share a chunk, which a page from disk could not import.
 */
function keepPagesApart(): Plugin {
  return {
    name: 'keep-pages-apart',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer = '', options) {
      const [file, query] = importer.split('?');
      const page = file.endsWith('.html')
        ? basename(file, '.html')
        : new URLSearchParams(query).get('page');
      const found = page && (await this.resolve(source, file, options));
      return found && found.id.endsWith('.ts')
        ? { ...found, id: `${found.id}?page=${page}` }
        : null;
    },
  };
}

/**
 * From disk, a browser refuses modules and anything marked `crossorigin`. Vite writes classic
 * scripts only for a single entry, so each page's module, which imports nothing, is made into one.
 */
function workFromDisk(): Plugin {
  return {
    name: 'work-from-disk',
    apply: 'build',
    generateBundle: {
      // By then Vite has removed the chunks that only import a shared style sheet.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          if (!chunk.isEntry) this.error(`A page from disk could not import ${chunk.fileName}.`);
          chunk.code = `(function () {'use strict';\n${chunk.code}\n})();`;
        }
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler: (page) =>
        page.replaceAll('<script type="module"', '<script defer').replaceAll(' crossorigin', ''),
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

      middlewares.use(async (request, response, next) => {
        await building;
        const file = request.url!.slice(1).split('?')[0];
        const read = rootFiles().get(file);
        if (!read) return next();
        response.setHeader('Content-Type', CONTENT_TYPES[extname(file)]).end(read());
      });
    },
  };
}

/** The worker that keeps the page with only the game for offline play. It serves no other page. */
function keepAppOffline(): Plugin[] {
  return VitePWA({
    filename: 'app-worker.js',
    // The plugin would add both of these to every page.
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['app.*', 'assets/app-*', 'icon-*.png', ...CLASSIC_FILES],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      inlineWorkboxRuntime: true,
      skipWaiting: true,
      clientsClaim: true,
    },
  });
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
    plugins: [
      shipBuiltFiles(),
      keepPagesApart(),
      workFromDisk(),
      serveBuiltFiles(),
      keepAppOffline(),
    ],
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
