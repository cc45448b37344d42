import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import type { BuildEnvironmentOptions, Plugin, UserConfig } from 'vite';
import { LANGUAGES, SCRIPT_FILE } from './files.ts';

type Builds = Record<string, BuildEnvironmentOptions>;

/** Has V8 compile the file beside the page's main thread, not on it at each function's first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** The globals through which a host's own Lit would patch the copy in the script. */
const LIT_HOOKS = /(Hydrate|Polyfill)Support$/;

/** One minified file that imports nothing. */
function selfContained(entry: string, file: string): BuildEnvironmentOptions {
  return {
    lib: { entry, formats: ['es'], fileName: () => file },
    rolldownOptions: {
      output: {
        codeSplitting: false,
        // Vite's own `minify` leaves the white space in an ES library.
        // `debug` gives the hooks long names, such as `_$name$_`, that no page defines.
        minify: {
          compress: true,
          mangle: true,
          codegen: true,
          mangleProps: { include: LIT_HOOKS, debug: true },
        },
        comments: { legal: true, annotation: false, jsdoc: false },
        postBanner: COMPILE_HINT,
      },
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
      engine: 'src/engine.ts',
      solver: 'src/solver.ts',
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

/** Minifies `html`, `svg` and `css` templates. */
function minifyTemplates(): Plugin {
  const plugin = minifyLiterals({
    include: 'src/**/*.ts',
    // Otherwise a file with one template that cannot be parsed is left as it is.
    failOnError: true,
    // Without its slash, an SVG <path/> swallows the elements after it.
    options: { minifyOptions: { keepClosingSlash: true } },
  });
  return { ...(plugin as Plugin), enforce: 'pre' };
}

/** A configuration that writes each of the builds into dist. */
export function libraryConfig(builds: Builds): UserConfig {
  return {
    plugins: [minifyTemplates()],
    build: { target: 'es2022', sourcemap: true, emptyOutDir: false, reportCompressedSize: false },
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
