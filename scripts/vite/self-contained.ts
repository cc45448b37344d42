import type { BuildEnvironmentOptions, Plugin } from 'vite';

/** Has V8 compile the file beside the page's main thread, not on it at each function's first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Renames the globals through which a host's own Lit would patch the copy in the script. */
const hideLitHooks: Plugin = {
  name: 'hide-lit-hooks',
  // The new names are as long as the old, so the source map stays true.
  renderChunk: (code) => ({
    code: code.replace(/(Hydrate|Polyfill)Support\b/g, '$1Ignored'),
    map: null,
  }),
};

function selfContained(
  entry: string,
  file: string,
  format: 'es' | 'iife',
  plugins: Plugin[],
): BuildEnvironmentOptions {
  const isModule = format === 'es';
  return {
    lib: { entry, formats: [format], fileName: () => file, name: 'unused' },
    rolldownOptions: {
      // With no exports, a classic script adds no global.
      preserveEntrySignatures: isModule && 'strict',
      plugins: [hideLitHooks, ...plugins],
      output: {
        codeSplitting: false,
        strict: !isModule,
        // Vite's own `minify` leaves the white space in an ES library.
        minify: {
          compress: true,
          mangle: true,
          // A classic script is read in its page's encoding, whatever that is.
          codegen: { asciiOnly: !isModule },
        },
        comments: { legal: true, annotation: false, jsdoc: false },
        postBanner: COMPILE_HINT,
      },
    },
  };
}

/** One minified module that imports nothing. */
export function moduleScript(
  entry: string,
  file: string,
  ...plugins: Plugin[]
): BuildEnvironmentOptions {
  return selfContained(entry, file, 'es', plugins);
}

/** The same as a classic script, which needs neither a server nor CORS. */
export function classicScript(
  entry: string,
  file: string,
  ...plugins: Plugin[]
): BuildEnvironmentOptions {
  return selfContained(entry, file, 'iife', plugins);
}

/** A file that holds a classic script, and is written in its place. */
export function fileAroundScript(
  entry: string,
  fileName: string,
  wrap: (script: string) => string | Uint8Array,
): BuildEnvironmentOptions {
  const inner = 'inner.js';
  const plugin: Plugin = {
    name: 'file-around-script',
    generateBundle(_options, bundle) {
      const script = bundle[inner];
      if (script.type === 'chunk')
        this.emitFile({ type: 'asset', fileName, source: wrap(script.code) });
      delete bundle[inner];
    },
  };
  return { ...classicScript(entry, inner, plugin), sourcemap: false };
}
