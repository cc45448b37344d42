import type { SolitaireEventMap } from '../../../src/index.js';
import { until } from './page.js';

type Name = keyof SolitaireEventMap;
const NAMES: Name[] = ['deal', 'move', 'undo', 'win', 'stuck', 'game-error'];
const watching: AbortController[] = [];

/** The game's events that reach a target, from now until the end of the test. */
export function watch(target: EventTarget = document) {
  const events: CustomEvent[] = [];
  const stop = new AbortController();
  watching.push(stop);
  for (const name of NAMES) {
    target.addEventListener(name, (event) => events.push(event as CustomEvent), stop);
  }
  const of = <Type extends Name>(name: Type): SolitaireEventMap[Type]['detail'][] =>
    events.filter(({ type }) => type === name).map(({ detail }) => detail);

  return {
    events,
    of,
    names: () => events.map(({ type }) => type),
    /** The moves in the short form that `move()` reads. */
    moves: () =>
      of('move').map(({ from, to, count }) =>
        `${from}>${to}:${count}`.replace(/([a-z])[a-z]+-?/g, '$1').replace(/:1$/, ''),
      ),
    async first<Type extends Name>(name: Type) {
      await until(() => of(name).length, `a ${name} event`);
      return of(name)[0];
    },
  };
}

afterEach(() => {
  for (const stop of watching.splice(0)) stop.abort();
});
