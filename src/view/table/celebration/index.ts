import { SUIT_SIZE } from '../../../engine/cards.js';
import type { Position } from '../../../engine/position.js';
import type { AnimationContext } from '../flights.js';
import { cardNode } from '../nodes.js';
import { cascade } from './cascade.js';
import { wheel } from './wheel.js';

/** The last card has landed by then. */
const FIRST_WAVE_MS = 260;
const PANEL_MS = 1700;
/** A wait that ends this much too soon was skipped. */
const SKIPPED_MS = 40;

/**
 * The cards leave the foundations from the top down, in one show or the other by turns. Each wave
 * is drawn only as it leaves, so that the winning move costs no more than any other.
 */
export function celebrate(
  { root, animator, painter }: AnimationContext,
  { piles }: Position,
  winsSoFar: number,
  wait: number,
  panel: HTMLElement | null,
): void {
  const { flightMs, waveMs, flightOf } = winsSoFar && winsSoFar % 2 === 0 ? cascade : wheel;
  // A game with no foundations gathers its cards on the waste.
  const homes = piles.filter(({ role }) => role.area === 'home');
  const gathered = homes.length ? homes : piles.filter(({ kind }) => kind === 'waste');
  const cards = gathered.flatMap(({ pieces }) => pieces);
  const table = root.querySelector('.table')!;
  const wonAt = performance.now();
  let sheet: number | undefined;

  for (let wave = 0; wave < SUIT_SIZE; wave++) {
    const delay = wait + FIRST_WAVE_MS + wave * waveMs;
    const height = SUIT_SIZE - 1 - wave;
    animator.play(table, null, { delay, duration: 0 }, () => {
      const elapsed = (performance.now() - wonAt) * animator.rate;
      if (animator.wasFinishedSince(wonAt) || elapsed < delay - SKIPPED_MS) return;
      // A panel as wide as the table is a sheet at its foot. Measuring is slow, so it is done once.
      sheet ??= panel && panel.offsetWidth >= table.clientWidth ? panel.offsetHeight : 0;
      const leaving = cards.filter((_, index) => index % SUIT_SIZE === height);
      leaving.forEach(({ id }, home) => {
        const node = cardNode(root, id);
        const flight = flightOf(
          { home, height, node, total: cards.length },
          elapsed - wait,
          `(100cqh - ${sheet}px)`,
        );
        animator.holdAttribute(node, 'data-flying', flightMs);
        animator.play(node, flight, { duration: flightMs, easing: 'linear' }, painter.surface(id));
      });
    });
  }

  const unseen = { opacity: 0, scale: 0.8, pointerEvents: 'none' };
  const entrance = [unseen, { ...unseen, offset: 0.8, easing: 'ease-out' }, {}];
  if (panel) animator.play(panel, entrance, { duration: wait + PANEL_MS, easing: 'linear' });
}
