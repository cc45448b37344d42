import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Minifies `html`, `svg` and `css` templates. */
export function minifyTemplates(): Plugin {
  const plugin = minifyLiterals({
    include: 'src/**/*.ts',
    // Otherwise a file with one template that cannot be parsed is left as it is.
    failOnError: true,
    // Without its slash, an SVG <path/> swallows the elements after it.
    options: { minifyOptions: { keepClosingSlash: true } },
  });
  return { ...(plugin as Plugin), enforce: 'pre' };
}

/** A second minifier, whose output compresses better than that of Vite's alone. */
export function squeezeWithTerser(): Plugin {
  return {
    name: 'squeeze-with-terser',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const { code } = await minify(file.code, {
          module: true,
          ecma: 2020,
          compress: { passes: 3 },
        });
        file.code = code!;
      }
    },
  };
}
