import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import type { BuildEnvironmentOptions, Plugin, UserConfig } from 'vite';
import { embedBuild, embedConstants } from './embed.ts';
import { CLASSIC_FILE, LANGUAGES, SCRIPT_FILE } from './files.ts';
import { lazyBuilds } from './lazy.ts';
import { classicScript, moduleScript } from './self-contained.ts';
import { wordPressBuild } from './wordpress.ts';

type Builds = Record<string, BuildEnvironmentOptions>;

function languageBuilds(tag: string): Builds {
  const [name, entry] = [tag.replace('-', '_'), `src/locales/${tag}.ts`];
  return {
    [name]: moduleScript(entry, `locales/${tag}.js`),
    [`${name}_classic`]: classicScript(entry, `locales/${tag}.classic.js`),
  };
}

/** The files for sites that have no bundler, in the order that they are built. */
export const scriptBuilds: Builds = {
  script: moduleScript('src/single-file.ts', SCRIPT_FILE),
  classic: classicScript('src/single-file.ts', CLASSIC_FILE),
  ...lazyBuilds,
  ...Object.assign({}, ...LANGUAGES.map(languageBuilds)),
  embed: embedBuild,
  wordpress: wordPressBuild,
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
    define: { ...embedConstants, LANGUAGE_TAGS: JSON.stringify(LANGUAGES) },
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
