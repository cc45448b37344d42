import terser from '@rollup/plugin-terser';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import { LAZY_FOLDER, LAZY_ZIP, lazyFiles, LOADER_FILE } from './files.ts';
import { moduleScript } from './self-contained.ts';
import { zipOf } from './zip.ts';

const FOLDER = `dist/${LAZY_FOLDER}`;

/** The names change with the contents, so the files of earlier builds would pile up. */
const emptyFolder: Plugin = {
  name: 'empty-folder',
  renderStart: () => rmSync(FOLDER, { recursive: true, force: true }),
};

/** Firefox never asks again for an address that has failed, so a second try needs a query. */
const retryImports: Plugin = {
  name: 'retry-imports',
  renderChunk(code, { dynamicImports }) {
    if (!dynamicImports.length) return null;
    const retry =
      'function _retry(f) { return import(f).catch(() => import(`${f}?${Date.now()}`)); }';
    // The new name is as long as the old, so the source map stays true.
    return { code: `${code.replace(/\bimport\(/g, '_retry(')}\n${retry}`, map: null };
  },
};

const pointAtElementFile: Plugin = {
  name: 'point-at-element-file',
  resolveId: {
    order: 'pre',
    handler(source) {
      if (source !== './element.js') return null;
      const file = readdirSync(FOLDER).find((name) => /^element-.*\.js$/.test(name));
      return { id: `./${file}`, external: 'absolute' };
    },
  },
};

/** The folder as one download. */
const zipFolder: Plugin = {
  name: 'zip-folder',
  writeBundle() {
    const zip = zipOf(lazyFiles().map((file) => [file, readFileSync(`dist/${file}`, 'utf8')]));
    writeFileSync(`dist/${LAZY_ZIP}`, zip);
  },
};

function elementBuild(): BuildEnvironmentOptions {
  const { lib, rolldownOptions } = moduleScript(
    'src/lazy/element.ts',
    '',
    emptyFolder,
    retryImports,
    // It finds about 1% that the bundler's own minifier leaves, and takes seconds to do so.
    terser({ module: true, compress: { passes: 2 } }) as Plugin,
  );
  // Caching plugins for WordPress leave alone a file whose name ends like this.
  const name = `${LAZY_FOLDER}/[name]-[hash].min.js`;
  return {
    lib,
    // The downloads have no maps in them, so the scripts name none.
    sourcemap: 'hidden',
    rolldownOptions: {
      ...rolldownOptions,
      // Later files may then import from the entry, which saves a request before the first board.
      preserveEntrySignatures: 'allow-extension',
      output: {
        ...rolldownOptions!.output,
        codeSplitting: true,
        entryFileNames: name,
        chunkFileNames: name,
      },
    },
  };
}

/** The files of dist/lazy, in the order that they are built. */
export const lazyBuilds = {
  lazy: elementBuild(),
  // Its name never changes, so it is built apart: no file with a hash may import from it.
  loader: {
    ...moduleScript('src/lazy/loader.ts', LOADER_FILE, pointAtElementFile, zipFolder),
    sourcemap: false,
  },
};
