import type { Day } from '../engine/days.js';
import type { GameRecord } from '../engine/record.js';
import { requireRuleset } from '../games/catalog.js';
import type { PlayerData } from '../storage/backup.js';
import { STANDARD_PREFERENCES, type Preferences } from '../storage/preferences.js';
import type { Statistics } from '../storage/results.js';
import { Adviser } from './adviser.js';
import { Choices } from './choices.js';
import type { Absence, Command } from './commands.js';
import { dateIn, isDailySeed, msUntilMidnight } from './daily.js';
import { Dealer } from './dealer.js';
import type { Environment } from './environment.js';
import type { Happening, SessionEvent } from './events.js';
import { Findings } from './findings.js';
import { GameInPlay } from './game-in-play.js';
import { recordIn } from './game-maker.js';
import { scoreSoFar } from './game.js';
import { Playback } from './playback.js';
import { Profile } from './profile.js';
import type { Setup } from './setup.js';
import type { Snapshot, UnfinishedGame } from './snapshot.js';

export type Listener = (snapshot: Snapshot, events: readonly SessionEvent[]) => void;

/** A change of the clocks moves midnight, so the wait for it is worked out again this often. */
const LONGEST_WAIT_MS = 3_600_000;

/** Takes commands, and after each gives its listener a new snapshot and what has happened. */
export class Session {
  readonly #environment: Environment;
  readonly #listener: Listener;
  readonly #profile: Profile;
  readonly #inPlay: GameInPlay;
  readonly #dealer: Dealer;
  readonly #adviser: Adviser;
  readonly #findings: Findings;
  readonly #playback: Playback;

  #setup!: Setup;
  #absence: Absence = { away: true, outOfSight: false, inDialog: false };
  #pausedBy?: 'player' | 'host';
  #events: SessionEvent[] = [];
  #snapshot!: Snapshot;
  /** What was last read from storage. A plain move leaves it true. */
  #stored?: Pick<Snapshot, 'today' | 'statistics' | 'unfinished'>;
  #cancelMidnight?: () => void;

  /** The first command must be a `setup`. */
  constructor(environment: Environment, listener: Listener) {
    const report = (happening: Happening): void => this.#report(happening);
    const transact = (change: () => void): void => this.#transact(change);
    const today = (): Day => this.#today();
    const tick = (): void => transact(() => report({ type: 'tick' }));
    const profile = new Profile(environment, report);
    const inPlay = new GameInPlay({ environment, profile, report, today, tick });
    const shared = { environment, profile, inPlay, report, transact, today };
    this.#environment = environment;
    this.#listener = listener;
    this.#profile = profile;
    this.#inPlay = inPlay;
    this.#dealer = new Dealer({
      ...shared,
      setup: () => this.#setup,
      preferences: () => this.#preferences(),
    });
    this.#adviser = new Adviser(shared, () => inPlay.countHint());
    this.#findings = new Findings(shared);
    this.#playback = new Playback(shared);
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** The time played up to this instant. A snapshot has it as of its own. */
  get elapsedMs(): number {
    return this.#inPlay.elapsedMs;
  }

  get record(): GameRecord | undefined {
    return this.#inPlay.record;
  }

  statistics(variant: unknown = this.#snapshot.variant): Statistics {
    const ruleset = requireRuleset(variant);
    const game = ruleset === this.#dealer.ruleset ? this.#inPlay.game : undefined;
    return this.#profile.statistics(ruleset.id, this.#today(), game);
  }

  exportData(): PlayerData {
    this.#inPlay.saveClock();
    return this.#profile.export();
  }

  /** Returns false if the command could not be carried out. Bad input throws. */
  dispatch(command: Command): boolean {
    if (!['move', 'undo', 'redo'].includes(command.type)) this.#stored = undefined;
    return this.#transact(() => this.#carryOut(command) !== false);
  }

  #carryOut(command: Command): boolean | void {
    const inPlay = this.#inPlay;
    const dealer = this.#dealer;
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
        const moves = this.#findings.finish(this.#preferences().fairHints);
        if (!moves || this.#playback.cause === 'auto-finish') return false;
        return this.#playback.start(moves, 'auto-finish');
      }
      case 'show-me': {
        const moves = this.#adviser.winningMoves;
        return !!moves && this.#playback.start(moves, 'show-me');
      }
      case 'stop':
        return this.#playback.stop();

      case 'new-game':
        return dealer.newGame(command.seed, command.variant);
      case 'daily':
        return !!dealer.ruleset && dealer.dealDaily(command.day ?? this.#today());
      case 'switch': {
        const ruleset = requireRuleset(command.variant);
        return ruleset !== dealer.ruleset && dealer.open(ruleset);
      }
      case 'restart':
        return dealer.restart();
      case 'resume':
        return dealer.resume(command.id);
      case 'load':
        return dealer.load(recordIn(command.input));

      case 'hint':
        return this.#adviser.hint(game, this.#preferences().fairHints, command.reply ?? (() => {}));
      case 'odds':
        return !!game && this.#adviser.odds(game);
      case 'look-back':
        return !!game && !this.#preferences().fairHints && this.#adviser.lookBack(game);
      case 'dismiss-advice':
        return this.#adviser.dismiss();

      case 'prefer':
        return this.#followPreferences(() => this.#profile.choose(command.choices));
      case 'reset-statistics':
        return this.#profile.resetStatistics(this.#snapshot.variant);
      case 'import':
        return this.#import(command.data);
    }
  }

  #followSetup(setup: Setup): void {
    const last: Setup | undefined = this.#setup;
    this.#setup = setup;
    this.#profile.refresh();
    if (setup.paused !== !!this.#pausedBy) this.#pause(setup.paused ? 'host' : undefined);
    this.#dealer.follow(last);
    if (last && setup.timeZone !== last.timeZone) this.#dealer.followCalendar();
    this.#awaitMidnight();
  }

  /** Makes a change that may alter the preferences, and then whatever the new ones call for. */
  #followPreferences(change: () => void): void {
    const before: Preferences | undefined = this.#snapshot?.preferences;
    const { game } = this.#inPlay;
    change();
    if (!before) return;
    const { winnable, difficulty, fairHints } = this.#preferences();
    if (fairHints !== before.fairHints) this.#adviser.forget();
    if (fairHints && this.#playback.cause === 'show-me') this.#playback.stop();
    const asksMore =
      (winnable && !before.winnable) || (difficulty !== before.difficulty && difficulty !== 'any');
    if (asksMore && game === this.#inPlay.game) this.#dealer.redealUntouched();
  }

  #followAbsence(changes: Partial<Absence>): void {
    const wasAway = this.#absence.away;
    this.#absence = { ...this.#absence, ...changes };
    const { away, inDialog } = this.#absence;
    this.#attend();
    if (inDialog) this.#playback.stop();
    if (away === wasAway) return;
    this.#dealer.setAway(away);
    if (away) this.#suspend();
    else this.#catchUp();
    this.#awaitMidnight();
  }

  #catchUp(): void {
    this.#profile.refresh();
    if (this.#preferences().fairHints !== this.#snapshot.preferences.fairHints) {
      this.#adviser.forget();
    }
    if (this.#absence.away) return;
    this.#dealer.followOtherTab();
    this.#dealer.followCalendar();
  }

  #import(data: unknown): void {
    this.#profile.import(data);
    const { isUntouched, ruleset } = this.#dealer;
    if (isUntouched && this.#inPlay.saves?.changedElsewhere) this.#dealer.open(ruleset);
    else this.#dealer.followOtherTab();
    this.#profile.checkRoom();
  }

  #pause(by: 'player' | 'host' | undefined): void {
    this.#pausedBy = by;
    this.#attend();
    if (by) this.#suspend();
  }

  #suspend(): void {
    this.#inPlay.saveClock();
    this.#report({ type: 'suspend' });
  }

  #attend(): void {
    this.#inPlay.attend(!this.#pausedBy && !Object.values(this.#absence).includes(true));
  }

  #awaitMidnight(): void {
    this.#cancelMidnight?.();
    const { daily, timeZone } = this.#setup;
    if (!daily || this.#absence.away) return;
    const waitMs = msUntilMidnight(this.#environment.time(), timeZone);
    this.#cancelMidnight = this.#environment.after(Math.min(waitMs, LONGEST_WAIT_MS), () => {
      this.#awaitMidnight();
      if (this.#today() !== this.#snapshot.today) this.dispatch({ type: 'catch-up' });
    });
  }

  #today(): Day {
    return dateIn(this.#environment.time(), this.#setup.timeZone);
  }

  #preferences(): Preferences {
    const { defaults, fairOnly } = this.#setup;
    const showScore = !!this.#dealer.ruleset?.showsScore;
    const chosen = { ...STANDARD_PREFERENCES, showScore, ...defaults, ...this.#profile.chosen };
    return fairOnly ? { ...chosen, fairHints: true } : chosen;
  }

  #report(happening: Happening): void {
    const variant = this.#dealer.ruleset?.id ?? this.#setup.variant;
    this.#events.push({ ...happening, variant, seed: this.#inPlay.game?.seed ?? null });
    if (['deal', 'close', 'stored'].includes(happening.type)) this.#stored = undefined;
    this.#adviser.follow(happening);
    this.#playback.follow(happening);
  }

  /** The listener hears only once the change is whole, so it may safely send the next command. */
  #transact<Result>(change: () => Result): Result {
    const result = change();
    this.#findings.update(this.#inPlay.game, this.#absence.away);
    this.#snapshot = Object.freeze(this.#takeSnapshot());
    this.#listener(this.#snapshot, this.#events.splice(0));
    return result;
  }

  #takeSnapshot(): Snapshot {
    const { game, elapsedMs } = this.#inPlay;
    const { ruleset, isUntouched } = this.#dealer;
    const { variant, seed, daily, day, fairOnly, disabled, games } = this.#setup;
    const preferences = this.#preferences();
    const stored = (this.#stored ??= this.#readStored());
    return {
      variant: ruleset?.id ?? variant,
      ruleset,
      game,
      choices: game && new Choices(game.position),
      elapsedMs,
      score: game ? scoreSoFar(game) : 0,
      pausedBy: this.#pausedBy,
      stuck: this.#findings.stuck,
      canFinish: !!this.#findings.finish(preferences.fairHints),
      playback: this.#playback.cause,
      advice: this.#adviser.advice,
      thinking: this.#adviser.thinking,
      tier: this.#findings.tier,
      ...stored,
      isDailyPage: daily && !day && !seed,
      displaced: isUntouched ? stored.unfinished[0] : undefined,
      storageIsFull: this.#profile.isFull,
      preferences,
      fairOnly,
      disabled,
      offered: games,
    };
  }

  #readStored(): Pick<Snapshot, 'today' | 'statistics' | 'unfinished'> {
    const { game, saves } = this.#inPlay;
    const { ruleset } = this.#dealer;
    const today = this.#today();
    const unfinished = (saves?.unfinished() ?? [])
      .filter(({ id }) => id !== game?.id)
      .map(({ id, day, playedAt, record }): UnfinishedGame => {
        const isDaily = day && isDailySeed(ruleset!, record.seed, day);
        return { id, day: isDaily ? day : null, playedAt, moveCount: record.moves.length };
      });
    return {
      today,
      unfinished,
      statistics: this.#profile.statistics(ruleset?.id ?? '', today, game),
    };
  }
}
