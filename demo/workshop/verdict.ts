import { formatMoves, isWon, type Position } from '../../src/engine.js';
import { solve, type Solution } from '../../src/solver.js';
import { byId, setText } from '../dom.js';
import { startOf, type Draft } from './draft.js';
import { countMoves, endOf, movesIn } from './moves.js';

let search: AbortController | undefined;
let line = '';

/** The solver's winning moves as text. Empty if it has none. */
export function solversLine(): string {
  return line;
}

function headline({ verdict, moves }: Solution): string {
  if (verdict === 'unwinnable') return 'Not winnable.';
  if (verdict === 'unknown') return 'Unknown. The solver gave up its search.';
  return moves.length ? `Winnable in ${countMoves(moves.length)}.` : 'Already won.';
}

function aboutLimit({ moves }: Solution, { mode, limit }: Draft): string {
  const most = Number(limit);
  if (mode !== 'puzzle' || !moves.length || !Number.isInteger(most) || most < 1) return '';
  return moves.length <= most
    ? `The solver’s line fits the limit of ${most}.`
    : `The solver’s line does not fit the limit of ${most}, though a shorter one may exist.`;
}

async function aboutMoves(start: Position, text: string, signal: AbortSignal): Promise<string> {
  const moves = movesIn(start, text);
  if (!moves?.length) return '';
  const end = endOf(start, moves);
  if (isWon(end)) return `Your line wins in ${countMoves(moves.length)}.`;
  const { verdict } = await solve(end, { signal });
  return {
    winnable: 'After your moves it can still be won.',
    unwinnable: 'After your moves it cannot be won.',
    unknown: 'Whether it can be won after your moves is unknown.',
  }[verdict];
}

function show(verdict: string, title: string, ...details: string[]): void {
  byId('verdict').dataset.verdict = verdict;
  setText(byId('verdict-title'), title);
  setText(byId('verdict-details'), details.filter(Boolean).join(' '));
}

/** Asks the solver about the draft's start, and about where its moves lead. */
export async function showVerdict(draft: Draft): Promise<void> {
  search?.abort();
  const { signal } = (search = new AbortController());
  const start = startOf(draft);
  line = '';
  byId('take-line').hidden = true;
  if (!start)
    return show('none', 'No verdict.', 'The solver needs a whole position that the rules allow.');

  show('none', 'Searching…');
  const solution = await solve(start, { signal });
  if (signal.aborted) return;
  line = formatMoves(start, solution.moves);
  byId('take-line').hidden = !line;
  const said = [solution.verdict, headline(solution), aboutLimit(solution, draft)] as const;
  show(...said);
  if (solution.verdict === 'unwinnable') return;
  const after = await aboutMoves(start, draft.moves, signal);
  if (!signal.aborted) show(...said, after);
}
