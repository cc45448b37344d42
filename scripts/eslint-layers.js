/** The folders of src, in order. Each may import only from those before it. */
const LAYERS = [
  'engine',
  'games',
  'solvers',
  'storage',
  'session',
  'view',
  'input',
  'modes',
  'host',
];
/** These run in Node too. */
const WITHOUT_DOM = LAYERS.slice(0, LAYERS.indexOf('view'));
/** These learn the rules from the session's snapshot, so they cannot branch on a game. */
const WITHOUT_RULES = ['view', 'input'];
const DEEPEST_FOLDER = 3;

const BROWSER_GLOBALS = [
  'window',
  'document',
  'navigator',
  'location',
  'localStorage',
  'sessionStorage',
  'customElements',
  'matchMedia',
  'requestAnimationFrame',
];

/** The rules for the files that lie `depth` folders below a layer's own. */
function rulesAt(layer, depth) {
  const allowed = LAYERS.slice(0, LAYERS.indexOf(layer) + 1);
  const toSource = `^(\\.\\.\\/){${depth + 1}}`;
  const later = {
    regex: `${toSource}(?!(${allowed.join('|')})\\/)`,
    message: `src/${layer} may import only from ${allowed.join(', ')}.`,
  };
  const rules = {
    // Writing and reading a deal's code branches on no game.
    regex: `${toSource}(games|solvers)\\/(?!deal-code|read-deal)`,
    message: `src/${layer} knows no game and no solver. Ask the session.`,
    allowTypeImports: true,
  };
  const lit = { regex: '^@?lit', message: `src/${layer} also runs in Node, without Lit.` };
  const patterns = [
    later,
    ...(WITHOUT_RULES.includes(layer) ? [rules] : []),
    ...(WITHOUT_DOM.includes(layer) ? [lit] : []),
  ];

  return {
    files: [`src/${layer}/${'*/'.repeat(depth)}*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      // The rule above does not see `import()`.
      'no-restricted-syntax': [
        'error',
        ...patterns.map(({ regex, message }) => ({
          selector: `ImportExpression[source.value=/${regex.replaceAll('\\/', '\\x2f')}/]`,
          message,
        })),
      ],
      'no-restricted-globals': ['error', ...(WITHOUT_DOM.includes(layer) ? BROWSER_GLOBALS : [])],
    },
  };
}

/** ESLint configurations that keep the layers of src apart. */
export const layers = LAYERS.flatMap((layer) =>
  Array.from({ length: DEEPEST_FOLDER + 1 }, (_, depth) => rulesAt(layer, depth)),
);
