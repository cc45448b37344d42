import { cardsOf } from '../../engine/cards.js';
import { topCard, type Pile } from '../../engine/piles.js';
import { pilesOf, type Position } from '../../engine/position.js';
import { linesOf } from './pile-names.js';

function writeFoundations(position: Position): string[] {
  const { pack, baseRank, pairsGoTo } = position.ruleset;
  const foundations = pilesOf(position, 'foundation');
  if (pairsGoTo) return cardsOf(foundations[0].pieces);
  // An empty foundation is written with a suit that has yet to be started.
  const unstarted = pack.filter(([rank]) => rank === baseRank);
  for (const { pieces } of foundations) {
    if (pieces.length) unstarted.splice(unstarted.indexOf(pieces[0].card), 1);
  }
  return foundations.map((pile) => {
    const top = topCard(pile);
    return top ? `${top[1]}-${top[0]}` : `${unstarted.shift()![1]}-0`;
  });
}

function writePile({ pieces, hidden }: Pile): string[] {
  return pieces.map(({ card }, index) => (index < hidden ? `(${card})` : card));
}

export function writePosition(position: Position): string {
  const [stock] = pilesOf(position, 'stock');
  const [waste] = pilesOf(position, 'waste');
  const cells = pilesOf(position, 'cell');
  const { redealsUsed, piles } = position;
  const lines = [
    pilesOf(position, 'foundation').length && ['Foundations:', ...writeFoundations(position)],
    cells.length && ['Freecells:', ...cells.map((cell) => topCard(cell) ?? '-')],
    stock && ['Stock:', ...cardsOf(stock.pieces).reverse()],
    waste && ['Waste:', ...writePile(waste)],
    redealsUsed && ['Redeals used:', redealsUsed],
    ...linesOf(piles).map((line) => [
      ':',
      ...line.flatMap((pile) =>
        pile.role.coveredBy ? (writePile(pile)[0] ?? '-') : writePile(pile),
      ),
    ]),
  ];
  return lines.flatMap((words) => (words ? words.join(' ') : [])).join('\n');
}
