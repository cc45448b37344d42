import { defineVariant, toLayout, type Move } from '../../src/engine.js';
import { requireRuleset } from '../../src/games/catalog.js';
import { EventQueue } from '../../src/host/event-queue.js';
import type { Hint } from '../../src/session/advice/advice.js';
import { finishingMoves } from '../../src/session/play/auto-finish.js';
import type { Command } from '../../src/session/commands.js';
import { Session } from '../../src/session/session.js';
import type { Setup } from '../../src/session/setup.js';
import { stateOf, type Snapshot } from '../../src/session/snapshot.js';
import { BufferedStore, type KeyValueStore } from '../../src/storage/key-value.js';
import type { PagePlace } from '../../src/storage/bookmarks.js';
import { moveCountOf, type SavedGame } from '../../src/storage/saved-game.js';
import { layoutOf, move, type Sketch } from './arrange.js';
import { MemoryStorage } from './memory-storage.js';
import '../../src/storage/import.js';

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

type Wishes = Partial<Omit<Setup, 'games' | 'pagePlace'>> & {
  games?: string[];
  /** The page's path and query. Undefined for an element that is not on a page. */
  at?: string;
  storageKey?: string;
};

export interface Options extends Wishes {
  /** A `BufferedStore` stands for a page that is already open. Null turns storage off. */
  storage?: KeyValueStore | null;
  date?: Date;
  /** Holds the first events, as the element does until the page's next script has run. */
  held?: boolean;
  /** The other games on the page. */
  otherPlaces?: PagePlace[];
}

let randomSeeds = 0;

/** A session as one page would run it, with clocks and timers that the test turns by hand. */
export class Visit {
  nowMs = 0;
  date: Date;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly events: { name: string; detail: any }[] = [];
  /** The details of `state-change`, which `events` leaves out. */
  readonly states: unknown[] = [];
  readonly listeners = new Set<(name: string) => void>();
  readonly eventQueue: EventQueue;
  readonly session: Session;
  readonly #timers = new Set<{ dueMs: number; run(): void }>();
  readonly #watchers = new Set<() => void>();
  #wishes: Wishes = { at: '/page' };

  constructor({
    storage = new MemoryStorage(),
    date,
    held,
    otherPlaces = [],
    ...wishes
  }: Options = {}) {
    const store =
      storage instanceof BufferedStore ? storage : new BufferedStore(storage ?? undefined);
    this.date = date ?? new Date(2026, 2, 14, 12);
    this.eventQueue = new EventQueue({
      state: () => this.state,
      faults: () => [],
      deliver: (name, detail) => {
        if (name === 'state-change') return void this.states.push(detail);
        this.events.push({ name, detail });
        for (const listener of this.listeners) listener(name);
      },
    });
    const environment = {
      now: () => this.nowMs,
      time: () => this.date.getTime(),
      after: (delayMs: number, run: () => void) => {
        const timer = { dueMs: this.nowMs + delayMs, run };
        this.#timers.add(timer);
        return () => void this.#timers.delete(timer);
      },
      randomSeed: () => `r${`${++randomSeeds}`.padStart(8, '0')}`,
      store: () => store,
      otherPlaces: () => otherPlaces,
    };
    this.session = new Session(environment, (_, events) => {
      this.eventQueue.add(events);
      this.eventQueue.flush();
      for (const watcher of this.#watchers) watcher();
    });
    this.ask(wishes).setAway(false);
    if (!held) this.eventQueue.release();
  }

  get snapshot() {
    return this.session.snapshot;
  }

  get state() {
    return stateOf(this.snapshot, this.session.elapsedMs);
  }

  get game() {
    return this.snapshot.game!;
  }

  get record() {
    return this.session.record!;
  }

  get layout() {
    return toLayout(this.game.position);
  }

  get names() {
    return this.events.map(({ name }) => name);
  }

  get tally() {
    return this.session.statistics();
  }

  get unfinished() {
    return this.snapshot.savedGames.unfinished;
  }

  /** The moves that stand in the game on the table, and then in each other unfinished game. */
  get moveCounts() {
    return [this.game.moveCount, ...this.unfinished.map(moveCountOf)];
  }

  get timerCount() {
    return this.#timers.size;
  }

  heard(name: string) {
    return this.events.filter((event) => event.name === name).map(({ detail }) => detail);
  }

  /** Waits for work that runs in slices. */
  until(condition: (snapshot: Snapshot) => unknown) {
    return new Promise<this>((resolve) => {
      const check = () => condition(this.snapshot) && resolve(this);
      this.#watchers.add(check);
      check();
    });
  }

  dealt() {
    return this.until(({ game }) => game);
  }

  /** Lets time pass on both clocks, and fires the timers that come due. */
  pass(ms: number) {
    const endMs = this.nowMs + ms;
    const advanceTo = (nowMs: number) => {
      this.date = new Date(this.date.getTime() + Math.max(0, nowMs - this.nowMs));
      this.nowMs = Math.max(nowMs, this.nowMs);
    };
    for (;;) {
      const [timer] = [...this.#timers].sort((a, b) => a.dueMs - b.dueMs);
      if (!timer || timer.dueMs > endMs) break;
      advanceTo(timer.dueMs);
      this.#timers.delete(timer);
      timer.run();
    }
    advanceTo(endMs);
    return this;
  }

  send(command: Command) {
    this.session.dispatch(command);
    return this;
  }

  /** Changes the host's attributes. */
  ask(change: Wishes) {
    const {
      games = [],
      at,
      storageKey,
      ...wishes
    } = (this.#wishes = { ...this.#wishes, ...change });
    const pagePlace = at
      ? { address: `${at.includes('?') ? at : `${at}?`}#:0`, storageKey }
      : undefined;
    const usual = { variant: 'klondike', seed: '', daily: false, pagePlace, defaults: {} };
    const rest = { disabled: [], fairOnly: false, paused: false, games: games.map(requireRuleset) };
    return this.send({ type: 'setup', setup: { ...usual, ...rest, ...wishes } });
  }

  setAway(away: boolean) {
    return this.send({ type: 'absence', changes: { away } });
  }

  newGame(seed?: unknown) {
    return this.send({ type: 'new-game', seed });
  }

  restart() {
    return this.send({ type: 'restart' });
  }

  resume(game: SavedGame | undefined) {
    return this.send({ type: 'resume', game: game! });
  }

  import(data: unknown) {
    return this.send({ type: 'import', data });
  }

  load(input: unknown) {
    return this.send({ type: 'load', input });
  }

  arrange(variant: string, sketch: Sketch) {
    return this.load(layoutOf(variant, sketch));
  }

  move(next: Move, cause: 'player' | 'script' = 'player') {
    return this.session.dispatch({ type: 'move', move: next, cause });
  }

  undo(backTo?: number) {
    return this.session.dispatch({ type: 'undo', backTo });
  }

  redo() {
    return this.session.dispatch({ type: 'redo' });
  }

  hint() {
    return new Promise<Hint>((reply) => this.send({ type: 'hint', reply }));
  }

  /** Lets "Show me" make one move. */
  async beShown() {
    await this.hint();
    return this.send({ type: 'show-me' }).send({ type: 'stop' });
  }

  play(...moves: string[]) {
    for (const text of moves) if (!this.move(move(text))) throw new Error(`${text} was refused.`);
    return this;
  }

  turn(times = 1) {
    return this.play(...Array(times).fill('s>w'));
  }

  /** Plays a game that needs no thought to its end. */
  win() {
    for (const next of finishingMoves(this.game.position)!) this.move(next);
    return this;
  }
}

/** Klondike, three moves from the end: the Kings of columns 0 to 2 go to foundations 0 to 2. */
export const THREE_KINGS: Sketch = { columns: ['KC', 'KD', 'KH'], rest: 'home' };
