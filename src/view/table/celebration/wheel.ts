import { SUIT_SIZE } from '../../../engine/cards.js';
import type { Show } from './show.js';

const FLIGHT_MS = 5200;
const DECK_SIZE = 52;

/** The cards wheel around the table and fly home. A second deck makes a second wheel, turning the other way. */
export const wheel: Show = {
  flightMs: FLIGHT_MS,
  waveMs: 110,

  flightOf({ home, height, total }, delay, room) {
    const index = home * SUIT_SIZE + height;
    const inner = index >= DECK_SIZE;
    const share = (index % DECK_SIZE) / Math.min(total, DECK_SIZE);
    const reach = `min(.48*${room},var(--half-width))`;
    const radius = `translateY(calc(${inner ? 105 : 45}% - ${reach})) scale(.8)`;
    // The angle follows the clock, not the card's own start, so the wheel turns as one piece.
    const onWheel = (offset: number): Keyframe => {
      const turns = share + ((inner ? -0.6 : 0.6) * (delay + offset * FLIGHT_MS)) / FLIGHT_MS;
      return {
        offset,
        translate: `0 calc(${room}/2 - 50%)`,
        transform: `rotate(${turns}turn) ${radius}`,
      };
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
  },
};
