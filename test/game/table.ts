import { defineVariant, toLayout } from '../../src/engine.js';
import { finishingMoves } from '../../src/game/auto-finish.js';
import { calendarDay } from '../../src/game/calendar.js';
import { Dealer, type Request } from '../../src/game/dealer.js';
import type { EventFacts, EventName, GameIdentity } from '../../src/game/event-details.js';
import { Outbox } from '../../src/game/outbox.js';
import { Session } from '../../src/game/session.js';
import { layoutOf, move, type Sketch } from '../support/arrange.js';
import { MemoryStorage } from './memory-storage.js';

// Every deal of this game is won by turning the stock and playing cards home.
defineVariant('walkover', {
  name: 'Walkover',
  decks: 1,
  baseRank: 'A',
  foundations: 'dealt',
  columns: [1, 1, 1, 1, 1, 1, 1, 1],
  faceUp: 'all',
  build: 'any-suit',
  runsMove: true,
  emptyColumn: 'any',
  turn: 1,
  redeals: 'unlimited',
});

type Detail<Name extends EventName> = GameIdentity & EventFacts[Name];

export interface Options extends Partial<Request> {
  /** A function stands for the page's own way of reaching storage, which may throw. */
  storage?: Storage | (() => Storage | undefined);
  date?: Date;
  /** Holds the first events, as the element does until the page's next script has run. */
  held?: boolean;
}

let randomSeeds = 0;

/** The game layer, wired as the element wires it, with a clock that the test turns by hand. */
export class Table {
  nowMs = 0;
  date: Date;
  readonly events: { name: EventName; detail: GameIdentity }[] = [];
  readonly listeners = new Set<(name: EventName) => void>();
  readonly outbox = new Outbox((name, detail) => {
    this.events.push({ name, detail });
    for (const listener of this.listeners) listener(name);
  });
  readonly session: Session;
  readonly dealer: Dealer;
  #request: Request = {
    variant: 'klondike',
    seed: undefined,
    daily: false,
    winnable: false,
    games: [],
    slot: 'page',
  };

  constructor({ storage = new MemoryStorage(), date, held, ...request }: Options = {}) {
    this.date = date ?? new Date(2026, 2, 14, 12);
    this.session = new Session(
      {
        now: () => this.nowMs,
        date: () => this.date,
        randomSeed: () => `random-${++randomSeeds}`,
        storage: typeof storage === 'function' ? storage : () => storage,
      },
      this.outbox,
    );
    this.dealer = new Dealer(this.session);
    this.session.setActive(true);
    this.ask(request);
    if (!held) this.outbox.release();
  }

  get game() {
    return this.session.game!;
  }

  get layout() {
    return toLayout(this.game.position);
  }

  get names() {
    return this.events.map(({ name }) => name);
  }

  get tally() {
    return this.session.statistics.read(this.session.variantName, calendarDay(this.date));
  }

  heard<Name extends EventName>(name: Name) {
    return this.events.filter((event) => event.name === name).map((e) => e.detail as Detail<Name>);
  }

  next(name: EventName) {
    return new Promise<void>((resolve) => {
      this.listeners.add((heard) => heard === name && resolve());
    });
  }

  /** Changes the host's attributes. */
  ask(change: Partial<Request>) {
    this.#request = { ...this.#request, ...change };
    this.session.preferences.defaults = { winnable: this.#request.winnable };
    this.dealer.follow(this.#request);
  }

  arrange(variant: string, sketch: Sketch) {
    this.dealer.load(layoutOf(variant, sketch));
    return this;
  }

  play(...moves: string[]) {
    for (const text of moves) {
      if (!this.session.move(move(text), 'player')) throw new Error(`${text} was refused.`);
    }
    return this;
  }

  turn(times = 1) {
    return this.play(...Array(times).fill('s>w'));
  }

  /** Plays a game that needs no thought to its end. */
  win() {
    for (const next of finishingMoves(this.game.position)!) this.session.move(next, 'player');
    return this;
  }
}

/** Klondike, three moves from the end: the Kings of columns 0 to 2 go to foundations 0 to 2. */
export const THREE_KINGS: Sketch = { columns: ['KC', 'KD', 'KH'], rest: 'home' };
