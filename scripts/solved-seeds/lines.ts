// A row of a file is a seed, a space and the moves that win it. A move is two letters, which number
// its piles from `a` in the order of the ruleset's places, then its count unless that is 1.

import { readFileSync, writeFileSync } from 'node:fs';
import type { Move, Ruleset } from '../../src/engine/ruleset.js';

const PILE_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function fileOf({ id }: Ruleset): URL {
  return new URL(`../../test/fixtures/lines/${id}.txt`, import.meta.url);
}

export function writeLines(ruleset: Ruleset, seeds: string[], lines: Map<string, Move[]>): void {
  const letterOf = (pile: string): string =>
    PILE_LETTERS[ruleset.places.findIndex(({ id }) => id === pile)];
  const spell = ({ from, to, count }: Move): string =>
    letterOf(from) + letterOf(to) + (count > 1 ? count : '');
  const rows = seeds.map((seed) => `${seed} ${lines.get(seed)!.map(spell).join('')}\n`);
  writeFileSync(fileOf(ruleset), rows.join(''));
}

export function readLines(ruleset: Ruleset): Map<string, Move[]> {
  const pileOf = (letter: string): Move['from'] => ruleset.places[PILE_LETTERS.indexOf(letter)].id;
  const rows = readFileSync(fileOf(ruleset), 'utf8').trim().split('\n');
  return new Map(
    rows.map((row) => {
      const [seed, text] = row.split(' ');
      const moves = [...text.matchAll(/([a-z])([a-z])(\d*)/g)].map(([, from, to, count]) => ({
        from: pileOf(from),
        to: pileOf(to),
        count: Number(count || 1),
      }));
      return [seed, moves];
    }),
  );
}
