import { readFileSync } from 'node:fs';
import { deal, fromLayout, toLayout, type Position } from '../../src/engine.js';
import { SHORT_GAMES } from '../../test/support/random-play.js';
import { timeSolving } from './measure.js';
import { printHeader, printResults, RESULT_COLUMNS } from './table.js';

/** The deck fills the tableau row by row, then starts the waste if the game does, then the stock. */
function layOut(game: string, deck: string[]): Position {
  const cards = [...deck];
  const layout = toLayout(deal(game, 'any'));
  const places = layout.tableau.map(({ down, up }) => (down.length ? down : up));
  for (const row of places[0].keys()) {
    for (const place of places) place[row] = cards.shift()!;
  }
  const waste = cards.splice(0, layout.waste.length);
  return fromLayout({ ...layout, waste, stock: cards.reverse() });
}

/** Each line of the file is a deck, such as `6d 5h Ah …`. Slow decks are then given all they need. */
export function benchDecks(file: string): void {
  const lines = readFileSync(file, 'utf8').trim().toUpperCase().split('\n');
  printHeader(...RESULT_COLUMNS, 'won with no limit', 'undecided with no limit');
  for (const game of SHORT_GAMES) {
    const deals = lines.map((line) => layOut(game, line.trim().split(/\s+/)));
    const results = deals.map((position) => timeSolving(position));
    const verdicts = results.map(
      (result, index) => (result.ranOut ? timeSolving(deals[index], Infinity) : result).verdict,
    );
    const count = (wanted: string) => verdicts.filter((verdict) => verdict === wanted).length;
    printResults(`${game}, given decks`, results, count('winnable'), count('unknown'));
  }
}
