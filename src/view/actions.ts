import type { Day } from '../engine/days.js';
import { isWon } from '../engine/position.js';
import type { Command } from '../session/commands.js';
import { isInProgress } from '../session/game.js';
import type { Feature } from '../session/setup.js';
import type { Snapshot } from '../session/snapshot.js';
import type { Preferences } from '../storage/preferences.js';
import type { Phrase } from './text/words.js';
import { EMPTY_HAND, type Dialog, type Question, type ViewState } from './view-state.js';
import type { ViewStore } from './view-store.js';

/** Whether the host lets the player use this. */
export function offers({ disabled, preferences }: Snapshot, feature: Feature): boolean {
  const peeks = feature === 'show-me' && (preferences.fairHints || disabled.includes('hint'));
  return !peeks && !disabled.includes(feature);
}

/** What the player can ask for by any button or key. Each is checked here, and only here. */
export class Actions {
  readonly send: (command: Command) => boolean;
  readonly #snapshot: () => Snapshot;
  readonly #store: ViewStore;

  constructor(snapshot: () => Snapshot, store: ViewStore, send: (command: Command) => boolean) {
    this.#snapshot = snapshot;
    this.#store = store;
    this.send = send;
  }

  /** Whether the player may use this just now. */
  can(feature: Feature): boolean {
    return !this.#snapshot().pausedBy && offers(this.#snapshot(), feature);
  }

  set(changes: Partial<ViewState>): void {
    this.#store.set(changes);
  }

  tell(sentence: string): void {
    this.#store.tell(sentence);
  }

  /** Opens a dialog, or with no argument closes it. */
  open(dialog?: Dialog): void {
    const afresh = { feedback: undefined, calendarDay: undefined, menuChapter: undefined };
    this.#store.set({ ...EMPTY_HAND, ...afresh, dialog });
    if (dialog === 'rules') this.dismiss('rules');
  }

  /** Puts a notice or a tip away for the rest of the visit. */
  dismiss(name: string): void {
    this.set({ dismissed: [...new Set(this.#store.state.dismissed).add(name)] });
  }

  /** Closes the dialog, or goes back from a question to where it was asked. */
  close(): void {
    const { dialog } = this.#store.state;
    if (typeof dialog === 'object' && dialog.from) this.set({ dialog: dialog.from });
    else this.open();
  }

  ask(question: Question): void {
    this.set({ ...EMPTY_HAND, dialog: { ...question, from: this.#store.state.dialog } });
  }

  undo(backTo?: number): void {
    this.#onTable('undo', { type: 'undo', backTo });
  }

  redo(): void {
    this.#onTable('undo', { type: 'redo' });
  }

  /** Asks for a hint, the odds, or a look back. */
  consult(type: 'hint' | 'odds' | 'look-back'): void {
    const { game } = this.#snapshot();
    if (game && !isWon(game.position)) this.#onTable('hint', { type });
  }

  finish(): boolean {
    if (this.#snapshot().pausedBy) return false;
    this.open();
    return this.send({ type: 'finish' });
  }

  /** Warns first, unless the deal is already out of the statistics. */
  showMe(): void {
    if (!this.can('show-me')) return;
    const { game } = this.#snapshot();
    const proceed = (): unknown => this.can('show-me') && this.send({ type: 'show-me' });
    if (game?.assisted || game?.hasBeenWon) proceed();
    else this.ask({ title: 'confirmShowMe', details: ['showMeCost'], answer: 'showMe', proceed });
  }

  /** The player can lift only a pause of their own. */
  togglePause(): void {
    const { pausedBy, game } = this.#snapshot();
    if (pausedBy === 'host' || (!pausedBy && game && isWon(game.position))) return;
    this.open();
    this.send({ type: 'pause', paused: !pausedBy });
  }

  restart(): void {
    if (this.can('restart')) this.#leaveGame({ type: 'restart' }, 'restart');
  }

  /** A random deal, or the one given. A deal of another game leaves this one saved. */
  newGame(seed?: string, variant = this.#snapshot().variant): void {
    if (!this.can('new')) return;
    const current = this.#snapshot().variant;
    if (variant === current) return this.#leaveGame({ type: 'new-game', seed });
    this.open();
    this.set({ cameFrom: this.#store.state.cameFrom ?? current, typedCode: '' });
    this.send({ type: 'new-game', seed, variant });
  }

  playDaily(day: Day): void {
    const { game } = this.#snapshot();
    if (game?.day === day && !game.hasBeenWon) this.open();
    else if (this.can('new')) this.#leaveGame({ type: 'daily', day });
  }

  prefer(choices: Partial<Preferences>): void {
    this.send({ type: 'prefer', choices });
  }

  resume(id: string): void {
    if (this.#snapshot().pausedBy) return;
    this.open();
    this.send({ type: 'resume', id });
  }

  switchGame(variant: string): void {
    if (this.#snapshot().pausedBy) return;
    this.open();
    this.send({ type: 'switch', variant });
  }

  /** Nothing happens to the cards behind a dialog: it closes first, and a question blocks it. */
  #onTable(feature: Feature, command: Command): void {
    const { dialog } = this.#store.state;
    if (!this.can(feature) || typeof dialog === 'object') return;
    if (dialog !== 'win') this.open();
    this.send(command);
  }

  /** Does something that ends the game, asking first if the player has work in it. */
  #leaveGame(command: Command, feature: 'new' | 'restart' = 'new'): void {
    const { game, canFinish, statistics } = this.#snapshot();
    const proceed = (): void => {
      this.open();
      // The host may have changed its mind while the question was open.
      if (!this.can(feature)) return;
      this.set({ typedCode: '' });
      this.send(command);
    };
    if (!isInProgress(game)) return proceed();
    const counts = !(game!.day && statistics.daysWon.includes(game!.day));
    const cost: Phrase = statistics.streak ? 'endsStreak' : 'countsAsLoss';
    const details: Phrase[] = [];
    if (canFinish) details.push('certainWin');
    if (counts) details.push(cost);
    if (feature === 'new') this.ask({ title: 'confirmLeave', details, answer: 'newGame', proceed });
    else this.ask({ title: 'confirmRestart', details, answer: 'restart', proceed });
  }
}
