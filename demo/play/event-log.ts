import type { SolitaireGame } from '../../src/index.js';
import { textElement } from '../dom.js';

const EVENTS = ['deal', 'move', 'undo', 'win', 'stuck', 'game-error'] as const;
const MOST_LINES = 50;

function summarize(detail: object): string {
  // A record lists every move of the game.
  const facts = Object.entries(detail).map(
    ([name, value]) => `${name}: ${name === 'record' ? '{…}' : JSON.stringify(value)}`,
  );
  return `{ ${facts.join(', ')} }`;
}

function addLine(list: HTMLElement, name: string, detail: object): void {
  const line = document.createElement('li');
  line.append(textElement('b', name), ` ${summarize(detail)}`);
  list.prepend(line);
  list.children[MOST_LINES]?.remove();
}

/** Lists a game's events, newest first. */
export function logEvents(game: SolitaireGame, list: HTMLElement): void {
  for (const name of EVENTS) {
    game.addEventListener(name, ({ detail }) => addLine(list, name, detail));
  }

  // The whole state comes every second. Only what changed is shown, and never the time alone.
  let before: Record<string, unknown> = {};
  game.addEventListener('state-change', ({ detail }) => {
    const changes = Object.entries(detail).filter(
      ([name, value]) => name !== 'elapsedMs' && value !== before[name],
    );
    before = { ...detail };
    if (changes.length) addLine(list, 'state-change', Object.fromEntries(changes));
  });
}
