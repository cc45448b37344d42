import type { Show } from './show.js';

const BOUNCES = 4;
/** The two halves of a parabola. */
const FALLING = 'cubic-bezier(.33,0,.67,.33)';
const RISING = 'cubic-bezier(.33,.67,.67,1)';

/** The cards drop off the foundations, and bounce along the table's edge until they are gone. */
export const cascade: Show = {
  flightMs: 3000,
  waveMs: 330,

  flightOf({ home, height, node }, _delay, room) {
    const [x, y] = getComputedStyle(node).translate.split(' ');
    const way = parseFloat(x) > 0 === (home + height) % 4 > 0 ? -1 : 1;
    const spring = 0.55 + 0.05 * ((3 * home + 2 * height) % 5);
    // A bounce lasts as long as the root of its height.
    const rises = Array.from({ length: BOUNCES }, (_, bounce) => spring ** (bounce + 1));
    const total = 1 + rises.reduce((sum, rise) => sum + 2 * Math.sqrt(rise), 0);
    const at = (time: number, top: string, easing: string): Keyframe => ({
      offset: time / total,
      translate: `0 calc(${top})`,
      easing,
    });
    const floor = `${room} - 100%`;
    const falls = [at(0, y ?? '0px', FALLING), at(1, floor, RISING)];
    let time = 1;
    for (const rise of rises) {
      falls.push(at((time += Math.sqrt(rise)), `(${floor})*${1 - rise}`, FALLING));
      falls.push(at(Math.min(total, (time += Math.sqrt(rise))), floor, RISING));
    }
    // Sideways the speed is steady, so that has a property of its own.
    const start = { offset: 0, transform: `translateX(${x})`, opacity: 1 };
    const end = {
      offset: 1,
      transform: `translateX(calc(${way}*(var(--half-width) - 50%)))`,
      opacity: 0,
    };
    return [start, ...falls, { offset: 0.9, opacity: 1 }, end].sort(
      (a, b) => a.offset! - b.offset!,
    );
  },
};
