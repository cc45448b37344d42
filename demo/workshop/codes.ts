import { withoutRemarks } from '../../src/games/notation/text.js';
import { escapeHtml } from '../code/escape.js';
import { frameAddress, frameOf } from '../code/frame.js';
import { PLAIN_TABLE_HEIGHT, TABLE_HEIGHT } from '../code/height.js';
import { shortcodeOf } from '../code/shortcode.js';
import { attributesOf, type Draft } from './draft.js';
import { DIAGRAM_WIDTH } from './preview.js';

export type Way = 'tag' | 'iframe' | 'shortcode';

/** The same meaning with no line breaks, which editors and addresses both treat badly. */
function onOneLine({ position, moves }: Draft): Pick<Draft, 'position' | 'moves'> {
  // A remark would swallow whatever follows it on the one line.
  const lines = withoutRemarks(position)
    .split('\n')
    .map((line) => line.trim());
  return {
    position: lines.filter(Boolean).join(' / '),
    moves: withoutRemarks(moves).replace(/\s+/g, ' ').trim(),
  };
}

function tagOf(attributes: Record<string, string>, folder: string): string {
  return [
    `<script type="module" src="${escapeHtml(folder)}lazy/solitaire-game.js"></script>`,
    '<solitaire-game',
    ...Object.entries(attributes).map(([name, value]) => `  ${name}="${escapeHtml(value)}"`),
    '></solitaire-game>',
  ].join('\n');
}

/** The draft in each form that a site can take. Its folder must end in a slash. */
export function codesOf(
  draft: Draft,
  gameName: string,
  diagramHeight?: number,
): Record<Way, string> {
  const attributes = attributesOf({ ...draft, ...onOneLine(draft) });
  const iframe = frameOf({
    address: frameAddress(draft.folder, attributes),
    title: draft.mode === 'play' ? gameName : `${gameName}: a ${draft.mode}`,
    size: diagramHeight
      ? `max-width: ${DIAGRAM_WIDTH}px; height: ${diagramHeight}px`
      : `height: ${TABLE_HEIGHT}`,
    plainHeight: diagramHeight ?? PLAIN_TABLE_HEIGHT,
  });
  return { tag: tagOf(attributes, draft.folder), iframe, shortcode: shortcodeOf(attributes) };
}
