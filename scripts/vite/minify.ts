import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import type { Plugin } from 'vite';
import { innerNames } from './inner-names.ts';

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

/** Gives short names to the custom properties that are not part of the theming contract. */
function shortenCustomProperties(code: string): string {
  // A name counts only where it is declared, so that a decrement such as `--count` is safe.
  const declared = code.match(/(?<=[`{;])--(?!solitaire-)[a-z][a-z-]*(?=:)/g) ?? [];
  const names = [...new Set(declared)];
  return code.replace(/--[a-z][a-z-]*(?=[:,)])/g, (name) =>
    names.includes(name) ? `--${names.indexOf(name).toString(36)}` : name,
  );
}

/** Lit repeats its licence in every module. Each wording is kept once, at the top. */
function gatherLicences(code: string): string {
  const notice = /\/\*\*\s+\* @license[^]*?\*\/\s*/g;
  return [...new Set(code.match(notice))].sort().join('') + code.replace(notice, '');
}

/** A second minifier, whose output compresses better than that of Vite's alone. */
export function squeezeWithTerser(entry: string): Plugin {
  return {
    name: 'squeeze-with-terser',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const libraries = file.moduleIds.filter((id) => id.includes('node_modules'));
        // Only the file with Lit in it has any code to speak of.
        const names = libraries.length ? innerNames(entry, libraries) : [];
        const { code } = await minify(shortenCustomProperties(file.code), {
          module: true,
          ecma: 2020,
          compress: { passes: 2, unsafe_arrows: true, unsafe_methods: true },
          mangle: { properties: { builtins: true, regex: new RegExp(`^(${names.join('|')})$`) } },
        });
        file.code = gatherLicences(code!);
      }
    },
  };
}
