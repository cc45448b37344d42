import { pilesOf, type Position } from '../../engine/position.js';
import { cardNode } from './nodes.js';

type Animate = (node: Element, keyframes: Keyframe[], timing: KeyframeAnimationOptions) => void;

const FLIGHT_MS = 5200;
const LAUNCH_SPREAD_MS = 1300;
const PANEL_MS = 1500;
const DECK_SIZE = 52;
const CENTRE = '0 calc(50cqh - 50%)';

/**
 * The cards leave the foundations, Kings first, and wheel around the win panel before they fly
 * home. A second deck makes a second wheel, turning the other way.
 */
export function celebrate(root: ShadowRoot, position: Position, animate: Animate): void {
  const pieces = pilesOf(position, 'foundation').flatMap((pile) => pile.pieces);
  const { clientWidth, clientHeight } = root.querySelector('.table')!;
  const reach = 0.48 * Math.min(clientWidth, clientHeight);
  pieces.forEach(({ id }, index) => {
    const inner = index >= DECK_SIZE;
    const share = (index % DECK_SIZE) / DECK_SIZE;
    const delay = LAUNCH_SPREAD_MS * (1 - (index % 13) / 12);
    const radius = `translateY(calc(${inner ? 105 : 45}% - ${reach}px)) scale(.8)`;
    // The angle follows the clock, not the card's own start, so the wheel turns as one piece.
    const onWheel = (offset: number): Keyframe => {
      const turns = share + ((inner ? -0.6 : 0.6) * (delay + offset * FLIGHT_MS)) / FLIGHT_MS;
      const transform = `rotate(${turns}turn) ${radius}`;
      return { offset, translate: CENTRE, transform };
    };
    const atHome = (offset: number, turns: number): Keyframe => ({
      offset,
      transform: `rotate(${turns}turn) translateY(0) scale(1)`,
      easing: 'ease-out',
    });
    const keyframes = [
      atHome(0, 0),
      onWheel(0.14),
      { ...onWheel(0.86), easing: 'ease-in-out' },
      atHome(1, inner ? 0 : 1),
    ];
    animate(cardNode(root, id), keyframes, { duration: FLIGHT_MS, delay, easing: 'linear' });
  });

  const panel = root.querySelector('dialog');
  const unseen = { opacity: 0, scale: 0.8, pointerEvents: 'none' };
  const entrance = [unseen, { ...unseen, offset: 0.8, easing: 'ease-out' }, {}];
  if (panel) animate(panel, entrance, { duration: PANEL_MS, easing: 'linear' });
}
