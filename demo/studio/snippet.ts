import { declarationsOf, type Design } from './design.js';
import { escapeHtml } from '../code/escape.js';
import { fileName, scriptsFor } from './files.js';

/** The element alone. Its look is in its own `style`, where no other game on the page can get it. */
export function tagOf(design: Design): string {
  const attributes = Object.entries(design.attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return [
    `<solitaire-game ${attributes.join(' ')} style="`,
    ...declarationsOf(design).map((declaration) => `  ${escapeHtml(declaration)}`),
    '">',
    ...(design.fallback ? [`  <noscript>${escapeHtml(design.fallback)}</noscript>`] : []),
    '</solitaire-game>',
  ].join('\n');
}

function scriptTagsOf({ attributes, folder, isOneFile }: Design): string[] {
  const address = (file: string): string => escapeHtml(folder + file);
  return isOneFile
    ? scriptsFor(attributes.lang).map(
        (file) => `<script defer src="${address(fileName(file))}"></script>`,
      )
    : [`<script type="module" src="${address('lazy/solitaire-game.js')}"></script>`];
}

/** The HTML that puts a design on a page. */
export function snippetOf(design: Design): string {
  return [...scriptTagsOf(design), tagOf(design)].join('\n');
}
