import type { Day } from '../engine/days.js';
import type { GameRecord } from '../engine/record.js';
import { requireGame, requireRuleset } from '../games/catalog.js';
import type { PlayerData } from '../storage/backup.js';
import { STANDARD_PREFERENCES, type Preferences } from '../storage/preferences.js';
import type { Statistics } from '../storage/statistics.js';
import { Adviser } from './advice/adviser.js';
import type { Absence, Command } from './commands.js';
import { dateIn } from './dealing/daily.js';
import { Dealer } from './dealing/dealer.js';
import type { Environment } from './environment.js';
import type { SessionEvent, GameEvent } from './events.js';
import { Analysis } from './advice/analysis.js';
import { GameInPlay, type Pauser } from './play/game-in-play.js';
import { recordIn } from './dealing/game-maker.js';
import { watchMidnight } from './dealing/midnight.js';
import { PageFollower } from './dealing/page-follower.js';
import { Playback } from './play/playback.js';
import { Profile } from './saving/profile.js';
import type { Setup } from './setup.js';
import type { Snapshot } from './snapshot.js';
import { readStoredFacts, takeSnapshot, type Parts, type StoredFacts } from './take-snapshot.js';

export type Listener = (snapshot: Snapshot, events: readonly GameEvent[]) => void;

/** Takes commands, and after each gives its listener a new snapshot and what has happened. */
export class Session {
  readonly environment: Environment;
  listener: Listener;
  readonly #parts: Parts;
  readonly #follower: PageFollower;

  #setup!: Setup;
  #absence: Absence = { away: true, outOfSight: false, inDialog: false };
  #events: GameEvent[] = [];
  #snapshot!: Snapshot;
  #stored?: StoredFacts;
  #cancelMidnight?: () => void;

  /** The first command must be a `setup`. */
  constructor(environment: Environment, listener: Listener) {
    const report = (event: SessionEvent): void => this.#report(event);
    const transact = (change: () => void): void => this.#transact(change);
    const today = (): Day => this.#today();
    const tick = (): void => transact(() => report({ type: 'tick' }));
    const profile = new Profile(environment, report);
    const inPlay = new GameInPlay({ environment, profile, report, today, tick });
    const setup = (): Setup => this.#setup;
    const preferences = (): Preferences => this.#preferences();
    const context = { environment, profile, inPlay, report, transact, today, setup, preferences };
    const dealer = new Dealer(context);
    const adviser = new Adviser(context, () => inPlay.countHint());
    const analysis = new Analysis(context);
    this.#parts = { profile, inPlay, dealer, adviser, analysis, playback: new Playback(context) };
    this.#follower = new PageFollower(context, dealer);
    this.environment = environment;
    this.listener = listener;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** The time played up to this instant. A snapshot has it as of its own. */
  get elapsedMs(): number {
    return this.#parts.inPlay.elapsedMs;
  }

  get record(): GameRecord | undefined {
    return this.#parts.inPlay.record;
  }

  statistics(variant: unknown = this.#snapshot.variant): Statistics {
    const title = requireGame(variant);
    const game = title === this.#parts.dealer.ruleset ? this.#parts.inPlay.game : undefined;
    const summary = this.#parts.profile.statistics(title.id, this.#today(), game);
    const { daysWonLate, ...statistics } = summary;
    return statistics;
  }

  exportData(): PlayerData {
    this.#parts.inPlay.saveClock();
    return this.#parts.profile.export();
  }

  /** Returns false if the command could not be carried out. Bad input throws. */
  dispatch(command: Command): boolean {
    // Only a move is frequent enough to be spared a fresh look at storage and the date.
    if (command.type !== 'move') this.#stored = undefined;
    return this.#transact(() => this.#carryOut(command) !== false);
  }

  #carryOut(command: Command): boolean | void {
    const { inPlay, dealer, adviser, analysis, playback, profile } = this.#parts;
    const isFair = this.#snapshot?.preferences.fairHints;
    const { game } = inPlay;
    switch (command.type) {
      case 'setup':
        return this.#followPreferences(() => this.#followSetup(command.setup));
      case 'absence':
        return this.#followAbsence(command.changes);
      case 'catch-up':
        return this.#catchUp();
      case 'pause':
        return this.#pause(command.paused ? 'player' : undefined);

      case 'move':
        return inPlay.move(command.move, command.cause, { autoPlay: this.#preferences().autoPlay });
      case 'undo':
        return inPlay.undo(command.backTo);
      case 'redo':
        return inPlay.redo();
      case 'finish': {
        const moves = analysis.finish(isFair);
        if (!moves || playback.cause === 'auto-finish') return false;
        return playback.start(moves, 'auto-finish');
      }
      case 'show-me': {
        const moves = adviser.winningMoves;
        return !!moves && playback.start(moves, 'show-me');
      }
      case 'stop':
        return playback.stop();

      case 'new-game':
        return dealer.newGame(command.seed);
      case 'open-deal':
        return dealer.openDeal(requireRuleset(command.variant), command.seed);
      case 'daily':
        return !!dealer.ruleset && dealer.openDaily(command.day ?? this.#today());
      case 'switch': {
        const ruleset = requireRuleset(command.variant);
        return ruleset !== dealer.ruleset && dealer.switchTo(ruleset);
      }
      case 'restart':
        return dealer.restart();
      case 'resume':
        return dealer.resume(command.game);
      case 'keep':
        return dealer.keep();
      case 'load':
        return dealer.load(recordIn(command.input, this.#snapshot.variant), command.isEntered);

      case 'hint':
        return adviser.hint(game, isFair, command.reply ?? (() => {}));
      case 'odds':
        return !!game && adviser.odds(game);
      case 'look-back':
        return !!game && !isFair && adviser.lookBack(game);
      case 'dismiss-advice':
        return adviser.dismiss();

      case 'prefer':
        this.#followPreferences(() => profile.choose(command.choices));
        if (command.choices.autoPlay) inPlay.autoPlay();
        return;
      case 'reset-statistics':
        return profile.resetStatistics(this.#snapshot.variant);
      case 'clear-oldest':
        return profile.clearOldest(game?.id);
      case 'import':
        return this.#import(command.data);
    }
  }

  #followSetup(setup: Setup): void {
    const last: Setup | undefined = this.#setup;
    const { profile, inPlay } = this.#parts;
    this.#setup = setup;
    profile.refresh();
    if (setup.paused !== !!inPlay.pausedBy) this.#pause(setup.paused ? 'host' : undefined);
    this.#follower.followSetup(last);
    this.#awaitMidnight();
  }

  /** Makes a change that may alter the preferences, and then whatever the new ones call for. */
  #followPreferences(change: () => void): void {
    const before: Preferences | undefined = this.#snapshot?.preferences;
    const { game } = this.#parts.inPlay;
    change();
    if (!before) return;
    const { winnable, difficulty, fairHints } = this.#preferences();
    if (fairHints !== before.fairHints) this.#parts.adviser.forget();
    if (fairHints && this.#parts.playback.cause === 'show-me') this.#parts.playback.stop();
    const asksMore =
      (winnable && !before.winnable) || (difficulty !== before.difficulty && difficulty !== 'any');
    if (asksMore && game === this.#parts.inPlay.game) this.#parts.dealer.redealUntouched();
  }

  #followAbsence(changes: Partial<Absence>): void {
    const wasAway = this.#absence.away;
    this.#absence = { ...this.#absence, ...changes };
    const { away, inDialog } = this.#absence;
    const { inPlay, playback, dealer, profile } = this.#parts;
    inPlay.attend(!Object.values(this.#absence).includes(true));
    this.#awaitMidnight();
    if (inDialog) playback.stop();
    if (away === wasAway) return;
    dealer.setAway(away);
    if (!away) return this.#catchUp();
    this.#suspend();
    profile.tidy(inPlay.game?.id);
  }

  #catchUp(): void {
    this.#parts.profile.refresh();
    if (this.#preferences().fairHints !== this.#snapshot.preferences.fairHints) {
      this.#parts.adviser.forget();
    }
    if (this.#absence.away) return;
    this.#follower.followOtherTab();
    this.#follower.followCalendar();
  }

  #import(data: unknown): void {
    const { profile, inPlay } = this.#parts;
    profile.import(data);
    this.#follower.followOtherTab();
    profile.checkRoom(inPlay.game?.id);
  }

  #pause(by: Pauser | undefined): void {
    this.#parts.inPlay.pause(by);
    if (by) this.#suspend();
  }

  #suspend(): void {
    this.#parts.inPlay.saveClock();
    this.#report({ type: 'suspend' });
  }

  #awaitMidnight(): void {
    this.#cancelMidnight?.();
    const { daily, timeZone } = this.#setup;
    const { away, inDialog } = this.#absence;
    // The menu and the calendar show the date on any page.
    if (away || !(daily || inDialog)) return;
    // Each time, since a game that was still in play at midnight may have been left since.
    this.#cancelMidnight = watchMidnight(this.environment, timeZone, () =>
      this.dispatch({ type: 'catch-up' }),
    );
  }

  #today(): Day {
    return dateIn(this.environment.time(), this.#setup.timeZone);
  }

  #preferences(): Preferences {
    const { defaults, fairOnly } = this.#setup;
    const showScore = !!this.#parts.dealer.ruleset?.showsScore;
    const chosen = {
      ...STANDARD_PREFERENCES,
      showScore,
      ...defaults,
      ...this.#parts.profile.chosen,
    };
    return fairOnly ? { ...chosen, fairHints: true } : chosen;
  }

  #report(event: SessionEvent): void {
    const { ruleset, awaited } = this.#parts.dealer;
    const variant = ruleset?.id ?? awaited ?? this.#setup.variant;
    this.#events.push({ ...event, variant, seed: this.#parts.inPlay.game?.seed ?? null });
    if (event.type !== 'move' && event.type !== 'tick') this.#stored = undefined;
    this.#parts.adviser.follow(event);
    this.#parts.playback.follow(event);
  }

  /** The listener hears only once the change is whole, so it may safely send the next command. */
  #transact<Result>(change: () => Result): Result {
    const result = change();
    this.#parts.analysis.update(this.#parts.inPlay.game, this.#absence.away);
    this.#stored ??= readStoredFacts(this.#parts, this.#today());
    this.#snapshot = takeSnapshot(this.#parts, this.#setup, this.#stored, this.#preferences());
    this.listener(this.#snapshot, this.#events.splice(0));
    return result;
  }
}
