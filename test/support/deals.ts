import type { Layout, Move, PileId } from '../../src/engine.js';
import { fixtureText } from './fixtures.js';

export interface LabelledDeal {
  layout: Layout;
  verdict: 'winnable' | 'unwinnable';
  /** A winning line; empty for a lost deal. */
  moves: Move[];
}

function parsePile(text: string): PileId {
  if (text === 'w') return 'waste';
  return `${text[0] === 't' ? 'tableau' : 'foundation'}-${Number(text.slice(1))}`;
}

function parseMove(text: string): Move {
  if (text === 'd') return { from: 'stock', to: 'waste', count: 1 };
  const [from, to, count = '1'] = text.split(/[>:]/);
  return { from: parsePile(from), to: parsePile(to), count: Number(count) };
}

/** Reads the format that test/fixtures/deals/README.md describes. */
export function parseDeals(text: string): LabelledDeal[] {
  return text
    .trim()
    .split('\n')
    .map((row) => {
      const { layout, verdict, line } = JSON.parse(row) as LabelledDeal & { line?: string };
      return { layout, verdict, moves: line ? line.split(' ').map(parseMove) : [] };
    });
}

/** The deals of one file in test/fixtures/deals, named without its extension. */
export async function loadDeals(name: string): Promise<LabelledDeal[]> {
  return parseDeals(await fixtureText(`deals/${name}.jsonl`));
}
