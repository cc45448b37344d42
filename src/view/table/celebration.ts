import { SUIT_SIZE } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import type { AnimationContext } from './flights.js';
import { cardNode } from './nodes.js';

const FLIGHT_MS = 5200;
/** The last card has landed by then. */
const FIRST_WAVE_MS = 260;
const WAVE_MS = 110;
const PANEL_MS = 1700;
const DECK_SIZE = 52;
const CENTRE = '0 calc(50cqh - 50%)';
/** A wait that ends this much too soon was skipped. */
const SKIPPED_MS = 40;

/** The way of one card, which leaves this long after the win. */
function flightOf(index: number, delay: number): Keyframe[] {
  const inner = index >= DECK_SIZE;
  const share = (index % DECK_SIZE) / DECK_SIZE;
  const reach = 'min(48cqh,var(--half-width))';
  const radius = `translateY(calc(${inner ? 105 : 45}% - ${reach})) scale(.8)`;
  // The angle follows the clock, not the card's own start, so the wheel turns as one piece.
  const onWheel = (offset: number): Keyframe => {
    const turns = share + ((inner ? -0.6 : 0.6) * (delay + offset * FLIGHT_MS)) / FLIGHT_MS;
    return { offset, translate: CENTRE, transform: `rotate(${turns}turn) ${radius}` };
  };
  const atHome = (offset: number, turns: number): Keyframe => ({
    offset,
    transform: `rotate(${turns}turn) translateY(0) scale(1)`,
    easing: 'ease-out',
  });
  return [
    atHome(0, 0),
    onWheel(0.14),
    { ...onWheel(0.86), easing: 'ease-in-out' },
    atHome(1, inner ? 0 : 1),
  ];
}

/**
 * The cards leave the foundations from the top down, and wheel around the win panel before they
 * fly home. A second deck makes a second wheel, turning the other way. Each wave is drawn only as
 * it leaves, so that the winning move costs no more than any other.
 */
export function celebrate(
  { root, animator, painter }: AnimationContext,
  { piles }: Position,
  wait: number,
  panel: HTMLElement | null,
): void {
  const homes = piles.filter(({ role }) => role.area === 'home');
  const table = root.querySelector('.table')!;
  const wonAt = performance.now();

  for (let wave = 0; wave < SUIT_SIZE; wave++) {
    const delay = wait + FIRST_WAVE_MS + wave * WAVE_MS;
    const height = SUIT_SIZE - 1 - wave;
    animator.play(table, null, { delay, duration: 0 }, () => {
      const elapsed = performance.now() - wonAt;
      if (animator.wasFinishedSince(wonAt) || elapsed < delay - SKIPPED_MS) return;
      homes.forEach(({ pieces }, home) => {
        const { id } = pieces[height];
        const node = cardNode(root, id);
        const flight = flightOf(home * SUIT_SIZE + height, elapsed - wait);
        animator.holdAttribute(node, 'data-flying', FLIGHT_MS);
        animator.play(node, flight, { duration: FLIGHT_MS, easing: 'linear' }, painter.surface(id));
      });
    });
  }

  const unseen = { opacity: 0, scale: 0.8, pointerEvents: 'none' };
  const entrance = [unseen, { ...unseen, offset: 0.8, easing: 'ease-out' }, {}];
  if (panel) animator.play(panel, entrance, { duration: wait + PANEL_MS, easing: 'linear' });
}
