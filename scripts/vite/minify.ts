import { readFileSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import { minifySync, type Plugin } from 'vite';
import { STATEMENT_ORDER_FILE } from './files.ts';
import { innerNames } from './inner-names.ts';
import { joinStatements, sortByKeys, splitStatements } from './statements.ts';

/** Patterns for the names that pass only between our code and the copy of Lit in the same file. */
const LIT_INTERNALS = [
  '_\\$.+',
  'host(Connected|Disconnected|Updated?)',
  '(add|remove)(Controller|Initializer)',
  '(schedule|perform|should|will)Update',
  '(create|get)Property(Descriptor|Options)?',
  '(finalize|element)Styles',
  '(to|from)Attribute',
  'render(Options|Before)',
  'enableUpdating|firstUpdated|getUpdateComplete|createRenderRoot|shadowRootOptions|creationScope',
  'useDefault|reflect|wrapped|noAccessor|hasChanged|converter|strings|parts|ctor|finalize|setConnected',
];

/** Has V8 compile the file beside the page's main thread, not on it at each function's first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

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

/** No style sheet has a value put into it, so none needs the checks of Lit's `css` tag. */
export function skipCssChecks(): Plugin {
  return {
    name: 'skip-css-checks',
    transform(code, id) {
      if (!id.includes('/src/view/styles/') || code.includes('${')) return null;
      return code.replace('import { css }', 'import { unsafeCSS as css }');
    },
  };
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

/** The CSS minifier leaves the inside of a custom property, and of a `calc`, as it is. */
function tightenCalculations(code: string): string {
  return code.replace(/`\.[a-z]+\{[^`]+`/g, (sheet) =>
    sheet.replace(/\s*([,*/])\s*/g, '$1').replace(/(?<=[(:])\s+|\s+(?=\))/g, ''),
  );
}

/** Lit repeats its licence in every module. Each line of it is kept once. */
function licenceOf(code: string): string {
  const lines = new Set(code.match(/(?<=\* )(Copyright|SPDX).*/g));
  return `/*! @license ${[...lines].sort().join(' ')} */`;
}

/** Names made only of the letters that gzip already sees most. */
function shortName(index: number): string {
  const letters = 'etnrisoalcdupmhfgvbwk';
  const rest = Math.floor(index / letters.length);
  return letters[index % letters.length] + (rest ? shortName(rest - 1) : '');
}

async function squeeze(code: string, names: string[]): Promise<string> {
  // Terser gives the shortest names to the properties that it meets first, so it is shown the
  // commonest in a statement that is then taken out again.
  const usesOf = (name: string) => code.split(`.${name}`).length;
  const commonest = names
    .filter((name) => /^\w+$/.test(name))
    .sort((a, b) => usesOf(b) - usesOf(a));
  const primer = `PRIMER(${commonest.map((name) => `PRIMER.${name}`)});`;
  const tersed = await minify(primer + tightenCalculations(shortenCustomProperties(code)), {
    module: true,
    ecma: 2020,
    format: { comments: false },
    compress: { passes: 2, pure_getters: true, unsafe_arrows: true, unsafe_methods: true },
    mangle: {
      properties: {
        nth_identifier: { get: shortName },
        builtins: true,
        regex: new RegExp(`^(${names.join('|')})$`),
      },
    },
  });
  // Vite's minifier picks the better names for variables, so it has the last word.
  const renamed = minifySync('script.mjs', tersed.code!.replace(/^PRIMER\([^)]*\)[;,]/, ''), {
    module: true,
    compress: { target: 'es2022' },
  }).code;
  const order = readFileSync(STATEMENT_ORDER_FILE, 'utf8').split(/\s+/);
  const statements = joinStatements(sortByKeys(splitStatements(renamed), order));
  return COMPILE_HINT + licenceOf(code) + statements;
}

/** Makes the script-tag file as small as it will go. */
export function squeezeScript(entry: string): Plugin {
  return {
    name: 'squeeze-script',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const libraries = file.moduleIds.filter((id) => id.includes('node_modules'));
        // The files without Lit in them are the languages, which are all text.
        if (libraries.length)
          file.code = await squeeze(file.code, [...LIT_INTERNALS, ...innerNames(entry, libraries)]);
      }
    },
  };
}
