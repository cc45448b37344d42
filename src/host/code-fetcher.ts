import { NotLoaded, type OnDemand } from '../engine/on-demand.js';
import type { Command } from '../session/commands.js';
import type { ViewAccess } from '../view/model.js';
import type { ViewStore } from '../view/view-store.js';

function deals({ type }: Command): boolean {
  return type === 'load' || type === 'new-game';
}

const PLAYS: Command['type'][] = ['move', 'undo', 'redo', 'restart', 'finish'];

/** Fetches code that a session turns out to need, and holds the commands that wait for it. */
export class CodeFetcher {
  readonly #load: ViewAccess['load'];
  readonly #store: ViewStore;
  readonly #arrived: (held: Command[]) => void;
  readonly #asked = new Set<OnDemand>();
  #held: Command[] = [];
  #hasFailed = false;

  constructor(load: ViewAccess['load'], store: ViewStore, arrived: (held: Command[]) => void) {
    this.#load = load;
    this.#store = store;
    this.#arrived = arrived;
  }

  fetch(code: OnDemand): void {
    if (!this.#asked.has(code)) this.#ask(code);
    this.#asked.add(code);
  }

  /** The deal that was asked for last is the one that is wanted. */
  dropDeal(): void {
    this.#held = this.#held.filter((command) => !deals(command));
  }

  /** Carries out a command, or else holds it until its code has come. */
  attempt(command: Command, carryOut: () => boolean): boolean {
    if (deals(command)) this.dropDeal();
    // It is meant for the game that is on its way, and not for the one that is still there.
    if (PLAYS.includes(command.type) && this.#held.some(deals) && !this.#hasFailed) return false;
    try {
      return carryOut();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      this.#held.push(command);
      this.fetch(error.code);
      return false;
    }
  }

  #ask(code: OnDemand): void {
    this.#hasFailed = false;
    this.#load(
      code.fetch!(),
      () => this.#arrived(this.#held.splice(0)),
      () => {
        this.#hasFailed = true;
        this.#store.offerRetry(() => this.#ask(code));
      },
    );
  }
}
