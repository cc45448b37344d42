import { MissingRules } from '../games/catalog.js';
import type { Command } from '../session/commands.js';
import type { ViewAccess } from '../view/model.js';
import type { ViewStore } from '../view/view-store.js';

/** The lazy build's entry fills this in. Every other build has all the rules from the start. */
export const moreGames: { fetch?: () => Promise<unknown> } = {};

/** Fetches the rules of the games that have only titles, and holds a command that needs them. */
export class RulesFetcher {
  readonly #load: ViewAccess['load'];
  readonly #store: ViewStore;
  readonly #arrived: (held?: Command) => void;
  #held?: Command;
  #hasAsked = false;

  constructor(load: ViewAccess['load'], store: ViewStore, arrived: (held?: Command) => void) {
    this.#load = load;
    this.#store = store;
    this.#arrived = arrived;
  }

  fetch(): void {
    if (!this.#hasAsked) this.#ask();
    this.#hasAsked = true;
  }

  /** Carries out a command, or else holds it until the rules have come. */
  attempt(command: Command, carryOut: () => boolean): boolean {
    // The deal that was asked for last is the one that is wanted.
    if (command.type === 'load' || command.type === 'new-game') this.#held = undefined;
    try {
      return carryOut();
    } catch (error) {
      if (!(error instanceof MissingRules)) throw error;
      this.#held = command;
      this.fetch();
      return false;
    }
  }

  #ask(): void {
    this.#load(
      moreGames.fetch!(),
      () => this.#arrived(this.#held),
      () => this.#store.offerRetry(() => this.#ask()),
    );
  }
}
