import type { Design } from './design.js';
import { escapeHtml } from './escape.js';

/** The HTML that puts a design on a page. */
export function snippetOf({ attributes, style, scripts, fallback }: Design): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return [
    ...scripts.map((address) => `<script type="module" src="${escapeHtml(address)}"></script>`),
    '<style>',
    '  solitaire-game {',
    ...Object.entries(style).map(([name, value]) => `    ${name}: ${value};`),
    '  }',
    '</style>',
    `<solitaire-game ${written.join(' ')}>`,
    ...(fallback ? [`  <noscript>${escapeHtml(fallback)}</noscript>`] : []),
    '</solitaire-game>',
  ].join('\n');
}
