import { isWon } from '../engine/position.js';
import type { Command } from '../session/commands.js';
import type { Feature } from '../session/setup.js';
import { lookedBackTo, type Snapshot } from '../session/snapshot.js';
import type { SavedGame } from '../storage/saved-game.js';
import { EMPTY_HAND, type Dialog, type Question, type ViewState } from './view-state.js';
import type { ViewStore } from './view-store.js';

/** The commands that a host can keep from the player. */
const FEATURE_OF: Partial<Record<Command['type'], Feature>> = {
  undo: 'undo',
  redo: 'undo',
  hint: 'hint',
  odds: 'hint',
  'look-back': 'hint',
  'show-me': 'show-me',
  'new-game': 'new',
  'open-deal': 'new',
  daily: 'new',
  restart: 'restart',
};

/** These leave the cards alone, so they work during a pause and leave a dialog open. */
const BESIDE_THE_TABLE: Command['type'][] = [
  'stop',
  'dismiss-advice',
  'keep',
  'prefer',
  'import',
  'reset-statistics',
  'clear-oldest',
];

/** Whether the host lets the player use this. */
export function offers({ disabled, preferences }: Snapshot, feature: Feature): boolean {
  const peeks = feature === 'show-me' && (preferences.fairHints || disabled.includes('hint'));
  return !peeks && !disabled.includes(feature);
}

/** All that a button, a key or a gesture can do. Every command is checked here, and only here. */
export class Actions {
  readonly #snapshot: () => Snapshot;
  readonly #store: ViewStore;
  readonly #dispatch: (command: Command) => boolean;

  constructor(snapshot: () => Snapshot, store: ViewStore, dispatch: (command: Command) => boolean) {
    this.#snapshot = snapshot;
    this.#store = store;
    this.#dispatch = dispatch;
  }

  /** Whether the player may use this just now. */
  can(feature: Feature): boolean {
    return !this.#snapshot().pausedBy && offers(this.#snapshot(), feature);
  }

  allows(command: Command): boolean {
    const { type } = command;
    const { game, pausedBy } = this.#snapshot();
    const isOver = !!game && isWon(game.position);
    if (BESIDE_THE_TABLE.includes(type)) return true;
    if (typeof this.#store.state.dialog === 'object') return false;
    // The player can lift only a pause of their own.
    if (type === 'pause') return pausedBy ? pausedBy === 'player' : !isOver;
    if (type === 'resume') return !pausedBy && this.#mayResume(command.game);
    const feature = FEATURE_OF[type];
    if (feature === 'hint' && (!game || isOver)) return false;
    // These would act on a position that is not the one on show.
    const isAboutNow =
      type === 'move' || feature === 'hint' || (feature === 'undo' && !('backTo' in command));
    if (isAboutNow && lookedBackTo(this.#snapshot()) !== undefined) return false;
    return feature ? this.can(feature) : !pausedBy;
  }

  /** Returns whether the command was allowed and carried out. Bad input throws. */
  send(command: Command): boolean {
    if (!this.allows(command)) return false;
    // Nothing happens to the cards behind a dialog. The win panel goes only when the win does.
    const isOnTable = !BESIDE_THE_TABLE.includes(command.type);
    if (isOnTable && this.#store.state.dialog !== 'win') this.open();
    return this.#dispatch(command);
  }

  /** Warns first, unless the deal is already out of the statistics. */
  showMe(): void {
    const { game } = this.#snapshot();
    const command = { type: 'show-me' } as const;
    if (game?.assisted || game?.hasBeenWon) this.send(command);
    else this.ask({ title: 'confirmShowMe', cost: 'showMeCost', answer: 'showMe', command });
  }

  togglePause(): void {
    this.send({ type: 'pause', paused: !this.#snapshot().pausedBy });
  }

  /** Merges in a backup, and returns whether storage has kept it. A bad one throws. */
  restore(data: string): boolean {
    this.send({ type: 'import', data });
    const { storageTrouble } = this.#snapshot();
    return storageTrouble !== 'full' && storageTrouble !== 'denied';
  }

  set(changes: Partial<ViewState>): void {
    this.#store.set(changes);
  }

  tell(sentence: string): void {
    this.#store.tell(sentence);
  }

  /** Opens a dialog, or with no argument closes it. */
  open(dialog?: Dialog): void {
    this.set({ ...EMPTY_HAND, dialog });
    if (dialog === 'rules') this.dismiss('rules');
  }

  ask(question: Question): void {
    this.open({ ...question, from: this.#store.state.dialog });
  }

  /** Closes the dialog, or goes back from a question to where it was asked. */
  close(): void {
    const { dialog } = this.#store.state;
    this.open(typeof dialog === 'object' ? dialog.from : undefined);
  }

  /** Puts a notice or a tip away for the rest of the visit. */
  dismiss(name: string): void {
    this.set({ dismissed: [...new Set(this.#store.state.dismissed).add(name)] });
  }

  /** A host that allows no other deal still lets the player return to one that was played here. */
  #mayResume({ variant, seed, id, givenUpAt }: SavedGame): boolean {
    const { ruleset, game, replaced } = this.#snapshot();
    const isSameDeal = variant === ruleset?.id && seed === game?.seed;
    if (this.can('new')) return true;
    if (givenUpAt !== undefined) return isSameDeal && this.can('restart');
    return isSameDeal || id === replaced?.id;
  }
}
