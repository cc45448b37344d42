import { executeServerCommand } from '@web/test-runner-commands';
import { pathBetween, pointOf, type Point, type Target } from './points.js';

type Button = 'left' | 'middle' | 'right';
type Step = [device: 'mouse' | 'keyboard', action: string, ...args: unknown[]];

/** What a US keyboard types only with Shift held. */
const SHIFTED_CHARACTER = /^[A-Z~!@#$%^&*()_+{}|:"<>?]$/;

const heldButtons = new Set<Button>();
const heldKeys = new Set<string>();
let cursor: Point = { x: 0, y: 0 };

async function perform(steps: Step[]): Promise<void> {
  await executeServerCommand('real-input', steps);
}

/** WebDriver takes no fractions. */
function wholePixels({ x, y }: Point): number[] {
  return [Math.round(x), Math.round(y)];
}

function moveSteps(target: Target, steps = 1): Step[] {
  const path = pathBetween(cursor, pointOf(target), steps);
  cursor = path.at(-1)!;
  return path.map((point) => ['mouse', 'move', ...wholePixels(point)]);
}

function buttonStep(action: 'down' | 'up', button: Button): Step {
  heldButtons[action === 'down' ? 'add' : 'delete'](button);
  return ['mouse', action, { button }];
}

function keyStep(action: 'down' | 'up', key: string): Step {
  heldKeys[action === 'down' ? 'add' : 'delete'](key);
  return ['keyboard', action, key === 'Space' ? ' ' : key];
}

/** Presses a key such as `a` or `Enter`, or a chord such as `Control+Shift+z`. */
function chordSteps(chord: string): Step[] {
  const keys = chord.split(/\+(?=.)/);
  if (SHIFTED_CHARACTER.test(keys.at(-1)!) && !keys.includes('Shift')) keys.unshift('Shift');
  return [
    ...keys.map((key) => keyStep('down', key)),
    ...keys.toReversed().map((key) => keyStep('up', key)),
  ];
}

/** The real mouse. Firefox and WebKit refuse a point outside the viewport. */
export const mouse = {
  move: (to: Target, { steps = 1 } = {}) => perform(moveSteps(to, steps)),
  down: (button: Button = 'left') => perform([buttonStep('down', button)]),
  up: (button: Button = 'left') => perform([buttonStep('up', button)]),

  /** A `count` of 2 is a double click. */
  click(target: Target, { button = 'left' as Button, count = 1 } = {}) {
    cursor = pointOf(target);
    return perform([['mouse', 'click', ...wholePixels(cursor), { button, count }]]);
  },

  drag: (from: Target, to: Target, { steps = 3 } = {}) =>
    perform([
      ...moveSteps(from),
      buttonStep('down', 'left'),
      ...moveSteps(to, steps),
      buttonStep('up', 'left'),
    ]),
};

/** The real keyboard. Keys are named as in `KeyboardEvent.key`; `Space` works too. */
export const keyboard = {
  down: (key: string) => perform([keyStep('down', key)]),
  up: (key: string) => perform([keyStep('up', key)]),
  /** Presses each key or chord in turn: `press('Tab', 'Control+z')`. */
  press: (...chords: string[]) => perform(chords.flatMap(chordSteps)),
  type: (text: string) => perform([...text].flatMap(chordSteps)),
};

// A test that fails mid-gesture must not take the next one with it.
afterEach(async () => {
  for (const button of heldButtons) await mouse.up(button);
  for (const key of heldKeys) await keyboard.up(key);
});
