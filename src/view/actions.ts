import type { Day } from '../engine/days.js';
import { isWon } from '../engine/position.js';
import { findRuleset } from '../games/catalog.js';
import type { NamedDeal } from '../games/read-deal.js';
import type { Command } from '../session/commands.js';
import type { Feature } from '../session/setup.js';
import type { Snapshot } from '../session/snapshot.js';
import type { Preferences } from '../storage/preferences.js';
import type { SavedGame } from '../storage/saved-game.js';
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
    this.#store.set({ ...EMPTY_HAND, ...afresh, gamesListed: undefined, dialog });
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
    this.#changeGame('restart', { type: 'restart' });
  }

  newGame(): void {
    this.#changeGame('new', { type: 'new-game' });
  }

  openDeal(deal: NamedDeal): void {
    this.set({ typedCode: '' });
    this.#changeGame('new', { type: 'open-deal', ...deal });
  }

  /** Without a day, the one that it is now, however long ago the button was drawn. */
  playDaily(day?: Day): void {
    this.send({ type: 'catch-up' });
    const { game, today } = this.#snapshot();
    if (game?.day === (day ?? today) && !game.hasBeenWon) this.open();
    else this.#changeGame('new', { type: 'daily', day });
  }

  /** Merges in a backup, and returns whether storage has kept it. A bad one throws. */
  restore(data: string): boolean {
    this.send({ type: 'import', data });
    const { storageTrouble } = this.#snapshot();
    return storageTrouble !== 'full' && storageTrouble !== 'denied';
  }

  prefer(choices: Partial<Preferences>): void {
    this.send({ type: 'prefer', choices });
  }

  /** A host that allows no other deal still lets the player return to one that was played here. */
  canResume({ variant, seed, id, givenUpAt }: SavedGame): boolean {
    const { pausedBy, ruleset, game, replaced } = this.#snapshot();
    if (pausedBy || !findRuleset(variant)) return false;
    const isSameDeal = variant === ruleset?.id && seed === game?.seed;
    if (givenUpAt !== undefined) return this.can('new') || (isSameDeal && this.can('restart'));
    return this.can('new') || isSameDeal || id === replaced?.id;
  }

  resume(game: SavedGame): void {
    if (!this.canResume(game)) return;
    this.open();
    this.send({ type: 'resume', game });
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

  /** No question comes first, since a game that is given up can be brought back. */
  #changeGame(feature: Feature, command: Command): void {
    if (!this.can(feature)) return;
    this.open();
    this.send(command);
  }
}
