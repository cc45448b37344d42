import type { Move, PileId } from '../../../src/engine.js';
import { move as parseMove } from '../../support/arrange.js';
import { mouse, pointOf, type Point } from '../../support/input.js';
import { settle, type Game } from './page.js';
import { boxOf, cardsIn, topOf } from './table.js';

export const shifted = ({ x, y }: Point, dx: number, dy: number) => ({ x: x + dx, y: y + dy });

/** A point on the part that shows of the card `count` from the end of a pile. */
export function gripOf(game: Game, pile: PileId, count = 1) {
  if (count === 1) return pointOf(topOf(game, pile));
  const [card, cover] = cardsIn(game, pile).slice(-count);
  const { top, height } = boxOf(card);
  return shifted(pointOf(card), 0, (boxOf(cover).top - top - height) / 2);
}

/** Where to press, and where to let go so that the run lies squarely on its target. */
export function pathOf(game: Game, move: Move | string): [Point, Point] {
  const made = typeof move === 'string' ? parseMove(move) : move;
  const { from, with: to = made.to, count } = made;
  const grip = gripOf(game, from, count);
  const [start, end] = [cardsIn(game, from).at(-count)!, topOf(game, to)].map(pointOf);
  return [grip, shifted(grip, end.x - start.x, end.y - start.y)];
}

export async function drag(game: Game, move: Move | string) {
  await settle(game);
  await mouse.drag(...pathOf(game, move), { steps: 1 });
  await settle(game);
}

/** Drags without letting go, and gives the point that the mouse has reached. */
export async function carry(game: Game, move: string) {
  await settle(game);
  const [grip, end] = pathOf(game, move);
  await mouse.move(grip);
  await mouse.down();
  await mouse.move(end, { steps: 2 });
  await settle(game);
  return end;
}

export async function letGo(game: Game) {
  await mouse.up();
  await settle(game);
}

export async function clickCard(game: Game, pile: PileId, count = 1) {
  await settle(game);
  await mouse.click(gripOf(game, pile, count));
  await settle(game);
}

/** A click is sent in one request, so a busy machine cannot draw it out into a long press. */
export const tap = clickCard;

/** Waits until a tap on the same spot is no longer the second half of a double tap. */
export const outlastDoubleTap = () => new Promise((resolve) => setTimeout(resolve, 420));

/** The fewest arrow keys that go so many piles to the right, round a table of `total` piles. */
export const arrowsAround = (steps: number, total: number): string[] =>
  steps > total / 2 ? Array(total - steps).fill('ArrowLeft') : Array(steps).fill('ArrowRight');
