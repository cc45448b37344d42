import { byId } from '../dom.js';
import { createGame } from './create-game.js';
import { attributesOf, type Draft } from './draft.js';

/** A frame cannot grow with its diagram, so it is made for this width at the most. */
export const DIAGRAM_WIDTH = 640;

export interface Mistake {
  field: keyof Draft;
  message: string;
}

export interface Preview {
  mistake?: Mistake;
  /** How tall a diagram is at `DIAGRAM_WIDTH`. */
  diagramHeight?: number;
}

function fieldAtFault(draft: Draft, code: string, message: string): keyof Draft {
  if (code === 'bad-moves') return 'moves';
  if (message.startsWith('move-limit')) return 'limit';
  return draft.start === 'seed' ? 'seed' : 'position';
}

/** Puts a game in a holder, and gives the first mistake that the game itself reports. */
async function mistakeIn(holder: HTMLElement, draft: Draft): Promise<Mistake | undefined> {
  const game = createGame(attributesOf(draft));
  let mistake: Mistake | undefined;
  game.addEventListener('game-error', ({ detail: { code, message } }) => {
    mistake ??= { field: fieldAtFault(draft, code, message), message };
  });
  // A new game holds its events for a moment, and then tells of its state after any errors.
  const hasSpoken = new Promise((resolve) => game.addEventListener('state-change', resolve));
  holder.replaceChildren(game);
  await hasSpoken;
  await game.updateComplete;
  return mistake;
}

/** A diagram is tried out of sight as well: to measure it, and to tell a bad mark from bad moves. */
async function tryDiagram(draft: Draft, mistake?: Mistake): Promise<Preview> {
  const holder = byId('trial');
  holder.style.width = `${DIAGRAM_WIDTH}px`;
  const unmarked = await mistakeIn(holder, mistake ? { ...draft, mark: '' } : draft);
  const diagramHeight = Math.ceil(holder.getBoundingClientRect().height);
  holder.replaceChildren();
  return mistake ? { mistake: unmarked ?? { ...mistake, field: 'mark' } } : { diagramHeight };
}

/** Shows the draft as a reader would first see it. */
export async function showPreview(draft: Draft): Promise<Preview> {
  const mistake = await mistakeIn(byId('preview'), draft);
  if (draft.start === 'position' && !draft.position.trim()) {
    return { mistake: { field: 'position', message: 'Paste a position, or play to one.' } };
  }
  if (draft.start === 'seed' && !draft.seed.trim()) {
    return { mistake: { field: 'seed', message: 'Type any word or number, to name the deal.' } };
  }
  return draft.mode === 'diagram' ? tryDiagram(draft, mistake) : { mistake };
}
