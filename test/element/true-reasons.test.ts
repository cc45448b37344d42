import { expect } from '@open-wc/testing';
import { applyMove, fromLayout, legalMoves, type Move, type Position } from '../../src/engine.js';
import { countLiftable, usesStock } from '../../src/engine/moves.js';
import { countCards, countFaceDown, hasUnseenStock, pileOf } from '../../src/engine/position.js';
import { english } from '../../src/view/text/english.js';
import { Words } from '../../src/view/text/words.js';
import { ALL_GAMES } from '../support/random-play.js';
import { mount } from './support/page.js';
import { message } from './support/parts.js';

interface Step {
  before: Position;
  after: Position;
  move: Move;
  /** The name of the first card that is carried. */
  card: string;
  said: string;
}

const words = new Words('en', 'en', () => english);
const presses = ({ move }: Step) => usesStock(move);
const runOn = (position: Position, id: Move['to']) =>
  position.ruleset.liftable(pileOf(position, id));
const isEmpty = (position: Position, id: Move['to']) => !pileOf(position, id).pieces.length;
const wasUnseated = (position: Position, { from, count }: Move) => {
  const pile = pileOf(position, from);
  const beneath = { ...pile, pieces: pile.pieces.slice(0, -count) };
  return !position.ruleset.accepts(beneath, pile.pieces.at(-count)!.card);
};
const freeCards = (position: Position) =>
  position.piles.flatMap((pile) =>
    pile.kind === 'tableau' && countLiftable(position, pile) ? pile.pieces.at(-1)!.card : [],
  );
const emptyColumns = ({ piles }: Position) =>
  piles.filter(({ kind, pieces }) => kind === 'tableau' && !pieces.length).length;

/** What makes each sentence true, given its step, the steps that follow, and the card that it names. */
const MEANINGS: Record<string, (step: Step, later: Step[], card: string) => boolean> = {
  'get a card home': ({ before, after }) =>
    countCards(after, 'foundation') > countCards(before, 'foundation'),
  'uncover a card': ({ before, after }) =>
    before.ruleset.playsOnPick
      ? freeCards(after).some((card) => !freeCards(before).includes(card))
      : countFaceDown(after) < countFaceDown(before),
  'free a column': ({ before, after }) => emptyColumns(after) > emptyColumns(before),
  'keep the last free column': (step) => presses(step) && emptyColumns(step.before) === 1,
  'play from the waste': (step) => step.move.from === 'waste' && !presses(step),
  'free a cell': ({ before, after }) => countCards(after, 'cell') < countCards(before, 'cell'),
  'build a longer run': ({ before, after, move }) =>
    runOn(after, move.to) > runOn(before, move.from) ||
    (!isEmpty(before, move.to) && wasUnseated(before, move)),
  'see more of the stock': (step) => presses(step) && hasUnseenStock(step.before),
  'Nothing on the table': (step) =>
    presses(step) &&
    // In the short games a card that is played now cannot be played later, so it may be worth keeping.
    (step.move.to !== 'waste' ||
      !!step.before.ruleset.playsOnPick ||
      legalMoves(step.before).length === 1),
  'Every column needs a card': ({ before, move }, later) =>
    isEmpty(before, move.to) && presses(later.find((next) => !isEmpty(next.before, next.move.to))!),
  'play several cards in a row': (step, [next]) => !presses(step) && !presses(next),
  'clear the table': ({ before, after }) =>
    countCards(after, 'tableau') < countCards(before, 'tableau'),
  'leave fewer cards in the stock and the waste': ({ before, after }) =>
    countCards(after, 'stock') + countCards(after, 'waste') <
    countCards(before, 'stock') + countCards(before, 'waste'),
  'reach the': (step, later, card) => {
    const from = presses(step) ? 'waste' : step.move.from;
    return later.find((next) => next.move.from === from && !presses(next))?.card === card;
  },
  'make room for the': ({ move }, later, card) => {
    const place = move.from.startsWith('foundation') ? move.to : move.from;
    return later.find((next) => next.move.to === place)?.card === card;
  },
};

async function followHints(variant: string, seed: string) {
  const game = await mount(`variant="${variant}" seed="${seed}" hints="fair" no-storage`);
  const steps: Step[] = [];
  let before = fromLayout(game.layout);
  for (let { move } = await game.hint(); move; { move } = await game.hint()) {
    await game.updateComplete;
    const card = words.card(pileOf(before, move.from).pieces.at(-move.count)!.card);
    const after = applyMove(before, move);
    steps.push({ before, after, move, card, said: message(game) });
    game.move(move);
    before = after;
  }
  return steps;
}

describe('fair hints that are followed through a whole game', () => {
  for (const variant of ALL_GAMES) {
    it(`give only true reasons in ${variant}`, async function () {
      this.timeout(120_000);
      const steps = await followHints(variant, '1');
      let explained = 0;
      steps.forEach((step, index) => {
        const reason = /^Hint: [^.]+\. ?(.*)$/.exec(step.said)![1];
        if (!reason) return;
        const [phrase, isTrue] = Object.entries(MEANINGS).find(([key]) => reason.includes(key))!;
        const card = reason.split(phrase)[1].slice(1, -1);
        expect(isTrue(step, steps.slice(index + 1), card), `${index}: ${step.said}`).to.equal(true);
        explained++;
      });
      expect(explained).to.be.above(0.8 * steps.length);
    });
  }
});
