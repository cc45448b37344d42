import type { Move, PileId } from '../../../src/engine/index.js';
import { move as parseMove } from '../../support/arrange.js';
import { mouse, pointOf, type Point } from '../../support/input.js';
import { settle, type Game } from './page.js';
import { boxOf, cardsIn, topOf } from './table.js';

/** Well within both the time of a double click and the time that makes a press a hold. */
const BRISK_MS = 250;
const MOST_ATTEMPTS = 30;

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
  const { from, to, count } = typeof move === 'string' ? parseMove(move) : move;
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

/**
 * Makes a gesture whose meaning depends on its pace, such as a tap or a double click. When a busy
 * machine has drawn it out, the game is put back and the gesture is made again.
 */
export async function briskly(game: Game, gesture: () => Promise<unknown>) {
  const record = game.save();
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const times: number[] = [];
    const stop = new AbortController();
    for (const type of ['pointerdown', 'pointerup']) {
      const options = { capture: true, signal: stop.signal };
      game.ownerDocument.addEventListener(type, ({ timeStamp }) => times.push(timeStamp), options);
    }
    await gesture();
    stop.abort();
    await settle(game);
    if (times.every((time, index) => !index || time - times[index - 1] < BRISK_MS)) return;
    await new Promise((resolve) => setTimeout(resolve, 2 * BRISK_MS));
    game.load(record);
    await settle(game);
  }
  throw new Error('The driver never made the gesture quickly enough.');
}

export function tap(game: Game, pile: PileId, count = 1) {
  return briskly(game, () => clickCard(game, pile, count));
}
