import type { BuildEnvironmentOptions, UserConfig } from 'vite';
import { LANGUAGES, SCRIPT_FILE } from './files.ts';
import { minifyTemplates, skipCssChecks, squeezeScript } from './minify.ts';
import { trimLit } from './trim-lit.ts';

type Builds = Record<string, BuildEnvironmentOptions>;

/** One minified file that imports nothing. */
function selfContained(entry: string, file: string): BuildEnvironmentOptions {
  return {
    lib: { entry, formats: ['es'], fileName: () => file },
    rolldownOptions: {
      // Vite's own `minify` leaves the white space in an ES library.
      output: { minify: true, comments: { legal: true, annotation: false, jsdoc: false } },
      plugins: [trimLit(), skipCssChecks(), squeezeScript(entry)],
    },
  };
}

/** The script-tag file and its languages. */
export const scriptBuilds: Builds = {
  script: selfContained('src/index.ts', SCRIPT_FILE),
  ...Object.fromEntries(
    LANGUAGES.map((tag) => [
      tag.replace('-', '_'),
      selfContained(`src/locales/${tag}.ts`, `locales/${tag}.js`),
    ]),
  ),
};

/** The npm entries. They are built together so that they share one list of variants. */
export const packageBuild: BuildEnvironmentOptions = {
  minify: false,
  lib: {
    entry: {
      index: 'src/index.ts',
      element: 'src/element.ts',
      engine: 'src/engine/index.ts',
      solver: 'src/solver/index.ts',
    },
    formats: ['es'],
  },
  rolldownOptions: {
    external: /^lit($|\/)/,
    output: { chunkFileNames: 'chunks/[name].js' },
  },
};

// Left to Vite, a build made by the dev server would get Lit's development code.
const resolve = { conditions: ['module', 'browser', 'production'] };

/** A configuration that writes each of the builds into dist. */
export function libraryConfig(builds: Builds): UserConfig {
  return {
    plugins: [minifyTemplates()],
    build: { target: 'es2022', emptyOutDir: false, reportCompressedSize: false },
    environments: Object.fromEntries(
      Object.entries(builds).map(([name, build]) => [name, { consumer: 'client', resolve, build }]),
    ),
    builder: {
      async buildApp(builder) {
        for (const name of Object.keys(builds)) await builder.build(builder.environments[name]);
      },
    },
  };
}
