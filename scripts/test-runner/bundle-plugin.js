import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

/** Serves each test file as one script. Fetching its eighty modules would cost more than its tests. */
export function bundlePlugin() {
  let watcher;
  const sourcesOf = new Map();
  return {
    name: 'bundle',
    serverStart({ fileWatcher }) {
      watcher = fileWatcher;
      // To watch mode, a change to an imported file is a change to the test file.
      watcher.on('change', (changed) => {
        for (const [file, sources] of sourcesOf) {
          if (changed !== file && sources.includes(changed)) watcher.emit('change', file);
        }
      });
    },
    async serve({ path }) {
      if (!path.endsWith('.test.ts')) return undefined;
      const file = resolve(`.${path}`);
      const { outputFiles, metafile } = await build({
        entryPoints: [file],
        outdir: dirname(file),
        bundle: true,
        write: false,
        metafile: true,
        format: 'esm',
        target: 'es2022',
        conditions: ['browser', 'production'],
        sourcemap: 'inline',
        sourcesContent: false,
        // Otherwise the accessibility checker would take this for a CommonJS bundle.
        define: { require: 'undefined' },
        external: ['./dist/*', '/dist/*', '/__web-dev-server__*', 'axe-core/*', 'node:*'],
      });
      const sources = Object.keys(metafile.inputs).filter((input) => !/node_modules/.test(input));
      sourcesOf.set(
        file,
        sources.map((source) => resolve(source)),
      );
      watcher.add(sourcesOf.get(file));
      return { body: outputFiles[0].text, type: 'js' };
    },
  };
}
