import type { BuildEnvironmentOptions, Plugin } from 'vite';

/** Has V8 compile the file beside the page's main thread, not on it at each function's first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** The globals through which a host's own Lit would patch the copy in the script. */
const LIT_HOOKS = /(Hydrate|Polyfill)Support$/;

function selfContained(
  entry: string,
  file: string,
  format: 'es' | 'iife',
): BuildEnvironmentOptions {
  const isModule = format === 'es';
  return {
    lib: { entry, formats: [format], fileName: () => file, name: 'unused' },
    rolldownOptions: {
      // With no exports, a classic script adds no global.
      preserveEntrySignatures: isModule && 'strict',
      output: {
        codeSplitting: false,
        strict: !isModule,
        // Vite's own `minify` leaves the white space in an ES library.
        minify: {
          compress: true,
          mangle: true,
          // A classic script is read in its page's encoding, whatever that is.
          codegen: { asciiOnly: !isModule },
          // `debug` gives the hooks long names, such as `_$name$_`, that no page defines.
          mangleProps: { include: LIT_HOOKS, debug: true },
        },
        comments: { legal: true, annotation: false, jsdoc: false },
        postBanner: COMPILE_HINT,
      },
    },
  };
}

/** One minified module that imports nothing. */
export function moduleScript(entry: string, file: string): BuildEnvironmentOptions {
  return selfContained(entry, file, 'es');
}

/** The same as a classic script, which needs neither a server nor CORS. */
export function classicScript(entry: string, file: string): BuildEnvironmentOptions {
  return selfContained(entry, file, 'iife');
}

/** A file that holds a classic script, and is written in its place. */
export function fileAroundScript(
  entry: string,
  fileName: string,
  wrap: (script: string) => string | Uint8Array,
): BuildEnvironmentOptions {
  const inner = 'inner.js';
  const build = classicScript(entry, inner);
  const plugin: Plugin = {
    name: 'file-around-script',
    generateBundle(_options, bundle) {
      const script = bundle[inner];
      if (script.type === 'chunk')
        this.emitFile({ type: 'asset', fileName, source: wrap(script.code) });
      delete bundle[inner];
    },
  };
  return {
    ...build,
    sourcemap: false,
    rolldownOptions: { ...build.rolldownOptions, plugins: [plugin] },
  };
}
