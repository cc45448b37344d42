import assert from 'node:assert/strict';
import { defineVariant } from 'solitaire-game';
import { SolitaireGame } from 'solitaire-game/element';
import { deal, isWon, replay } from 'solitaire-game/engine';
import 'solitaire-game/locales/de';
import 'solitaire-game/locales/fr.js';
import { solve } from 'solitaire-game/solver';

assert.equal(typeof SolitaireGame, 'function');

// Defined through one entry and played through two others, which must share their variants.
defineVariant('easy', {
  name: 'Easy',
  decks: 1,
  baseRank: 'A',
  foundations: 'dealt',
  columns: [1, 1, 1, 1, 1, 1, 1, 1],
  faceUp: 'all',
  build: 'any-suit',
  runsMove: true,
  emptyColumn: 'any',
  turn: 1,
  redeals: 'unlimited',
});
const { verdict, moves } = await solve(deal('easy', '1'), { timeLimitMs: 60_000 });
const end = replay({ version: 1, variant: 'easy', seed: '1', moves, elapsedMs: 0 });
console.log(`${verdict}, won: ${isWon(end)}`);
