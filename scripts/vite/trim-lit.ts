import type { Plugin } from 'vite';

interface Trim {
  feature: string;
  pattern: RegExp;
  replacement: string;
}

/** What the script-tag file's private copy of Lit goes without. The npm entries use Lit whole. */
const TRIMS: Trim[] = [
  {
    // Through these, a host's own Lit would patch ours, whose inner names it cannot know.
    feature: 'global hooks for polyfills and hydration',
    pattern: /\b\w\.(\w+(Polyfill|Hydrate)Support|ShadyCSS)\b/g,
    replacement: '(void 0)',
  },
  {
    feature: 'global lists of versions',
    pattern: /\(\w\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g,
    replacement: '0',
  },
  {
    feature: 'directives',
    pattern: /(?<=function \w\(\w,(\w),[^)]*\)\{)[^{}]*_\$litDirective\$[^{}]*/g,
    replacement: 'return $1',
  },
  {
    feature: 'getters that only directives read',
    pattern: /get (tagName|startNode|endNode|parentNode|_\$AU)\(\)\{[^{}]*\}/g,
    replacement: '',
  },
  {
    feature: 'bindings to a whole element, which take only directives',
    pattern: /6===\w\.type|\w\.startsWith\(\w\)(?=&&\(\w\.push\(\{type:6)/g,
    replacement: 'false',
  },
  {
    feature: 'bindings inside script, style, textarea and title',
    pattern: /\b\w\.test\((\w\[2\]|\w\.tagName)\)/g,
    replacement: 'false',
  },
  {
    feature: 'reading what decorators declare',
    pattern: /this\[Symbol\.metadata\]/g,
    replacement: 'null',
  },
  {
    feature: 'the globals that decorators write to',
    pattern: /Symbol\.metadata\?\?=Symbol\("metadata"\),\w\.litPropertyMetadata\?\?=new WeakMap/g,
    replacement: '0',
  },
];

/** Leaves out of Lit what the element never uses. It fails if Lit or the source outgrows that. */
export function trimLit(): Plugin {
  const unmatched = new Set<Trim>();
  let hasLit = false;
  return {
    name: 'trim-lit',
    buildStart() {
      for (const trim of TRIMS) unmatched.add(trim);
    },
    transform(code, id) {
      if (!/node_modules\/(@lit\/|lit-)/.test(id)) return null;
      if (/directive|decorator/.test(id.split('node_modules').at(-1)!)) {
        this.error('The script-tag file has no Lit directives or decorators; see trim-lit.ts.');
      }
      hasLit = true;
      return TRIMS.reduce((text, trim) => {
        const trimmed = text.replace(trim.pattern, trim.replacement);
        if (trimmed !== text) unmatched.delete(trim);
        return trimmed;
      }, code);
    },
    buildEnd() {
      const [missed] = unmatched;
      if (hasLit && missed)
        this.error(`Lit has changed: trim-lit.ts cannot find ${missed.feature}.`);
    },
  };
}
