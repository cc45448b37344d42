// The live table, on which a writer plays to a position.

import { formatPosition, replay, toLayout } from '../../src/engine.js';
import type { SolitaireGame } from '../../src/index.js';
import { byId, setText } from '../dom.js';
import { createGame } from './create-game.js';
import { startOf, type Draft } from './draft.js';
import { movesIn, textOfPlayed } from './moves.js';

let table: SolitaireGame | undefined;
/** What the table was laid from. While that stays the same, so does the writer's play. */
let source = '';

function sourceOf({ variant, start, position, seed, moves }: Draft): string {
  return JSON.stringify([variant, start === 'seed' ? { seed } : { position }, moves]);
}

/** Lays out the draft's start, with its moves waiting behind Redo. */
export async function layTable(draft: Draft): Promise<void> {
  if (source === sourceOf(draft)) return;
  source = sourceOf(draft);
  const { variant, seed } = draft;
  const game = (table = createGame({ variant }));
  byId('table').replaceChildren(game);
  await game.updateComplete;

  const start = startOf(draft);
  const undone = (start && movesIn(start, draft.moves)) ?? [];
  if (start) {
    const origin = draft.start === 'seed' ? { seed } : { seed: null, layout: toLayout(start) };
    game.load({ version: 1, variant, ...origin, moves: [], undone, elapsedMs: 0 });
  }
  const redo = undone.length ? 'Redo steps through your moves.' : 'New deals other cards.';
  setText(
    byId('table-note'),
    start ? redo : 'You have no whole position yet, so this is a new deal.',
  );
}

/** The fields for the position that is on the table now. */
export function takePosition(): Partial<Draft> {
  const record = table!.save();
  const position = formatPosition(replay(record));
  return { variant: record.variant, start: 'position', position, moves: '', mark: '' };
}

/** The fields for the moves that were played, and for their start if the table has another. */
export function takeMoves(draft: Draft): Partial<Draft> {
  const record = table!.save();
  const { variant, seed, moves } = record;
  const start = replay({ ...record, moves: [], undone: [], joined: [] });
  const position = formatPosition(start);
  const written = startOf(draft);
  const isSameStart = variant === draft.variant && written && formatPosition(written) === position;
  const origin = seed === null ? { start: 'position', position } : { start: 'seed', seed };
  const changes = isSameStart
    ? { moves: textOfPlayed(start, moves, draft.moves) }
    : { variant, ...origin, moves: textOfPlayed(start, moves, '') };
  setText(byId('table-note'), 'Play on, and take the moves again.');
  source = sourceOf({ ...draft, ...changes });
  return changes;
}
