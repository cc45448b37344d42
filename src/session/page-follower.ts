import type { Ruleset } from '../engine/ruleset.js';
import { findRuleset } from '../games/catalog.js';
import { dateIn } from './daily.js';
import type { Dealer, DealerContext } from './dealer.js';
import { isInProgress, isStarted, type Game } from './game.js';
import { isRecent, seedPage } from './page-deal.js';
import type { Setup } from './setup.js';

function asksForSameDeal(a: Setup, b: Setup): boolean {
  return a.seed === b.seed && (!!a.seed || (a.daily === b.daily && a.day === b.day));
}

function historyOf({ id, moves, moveCount }: Game): string {
  return JSON.stringify([id, moves, moveCount]);
}

/** Tells the dealer when something outside the game calls for another: the host, a tab or the date. */
export class PageFollower {
  readonly #context: DealerContext;
  readonly #dealer: Dealer;

  constructor(context: DealerContext, dealer: Dealer) {
    this.#context = context;
    this.#dealer = dealer;
  }

  /** Brings the table into line with the host's setup, unless it already is. */
  followSetup(last: Setup | undefined): void {
    const dealer = this.#dealer;
    const { inPlay } = this.#context;
    const setup = this.#context.setup();
    const { seed, daily, slot, link, timeZone } = setup;
    const ruleset = findRuleset(setup.variant);
    if (link && link.seed !== last?.link?.seed) return dealer.open(findRuleset(link.variant));
    if (!last) return dealer.open(ruleset && this.#lastPlayed(ruleset));
    if (ruleset !== dealer.ruleset) return dealer.open(ruleset);
    if (!ruleset) return;
    if (!asksForSameDeal(setup, last)) return dealer.open(ruleset, !!seed || daily);
    if (timeZone !== last.timeZone) return this.followCalendar();
    if (slot === last.slot) return;
    if (last.slot && inPlay.game && isStarted(inPlay.game)) return dealer.open(ruleset);

    // The element has reached a page, or taken over another's slot. What a script began stays.
    const resumable = (last.slot || dealer.isUntouched) && this.#lastPlayed(ruleset);
    if (resumable && this.#context.profile.saves(resumable.id, slot!).savedAt)
      dealer.open(resumable);
    else dealer.moveSlot();
  }

  /** Takes up what another tab has saved here since, clock and redo included. */
  followOtherTab(): void {
    const dealer = this.#dealer;
    const { inPlay } = this.#context;
    const { game, saves } = inPlay;
    const save = game && saves?.changedElsewhere ? saves.peek() : undefined;
    if (!game || !save) return;
    const isForThisPage =
      save.record.seed === game.seed || (save.page ?? '') === dealer.pageDeal.name;
    if (save.id !== game.id && !(isForThisPage && save.playedAt >= game.playedAt)) return;
    const newer = saves!.read((stored) => dealer.revive(stored));
    if (!newer) return;
    if (historyOf(newer.game) !== historyOf(game)) return dealer.takeOver(newer);
    // The positions stay the same objects, so that nothing is drawn or searched again.
    const { position, positions } = game;
    // A tab in the background may save a clock that stopped long ago.
    const elapsedMs = Math.max(newer.elapsedMs, inPlay.elapsedMs);
    inPlay.swapIn({ game: { ...newer.game, position, positions }, elapsedMs });
  }

  /** A daily page moves on to the new day's deal, unless an earlier game is still being played. */
  followCalendar(): void {
    const dealer = this.#dealer;
    const { inPlay, environment, setup, today } = this.#context;
    const { game } = inPlay;
    if (!game || dealer.pageDeal.name !== 'daily') return;
    const dealtOn = (!game.late && game.day) || dateIn(game.playedAt, setup().timeZone);
    const isBeingPlayed = isInProgress(game) && isRecent(game.playedAt, environment.time());
    if (dealtOn === today() || game.day === today() || isBeingPlayed) return;
    // An untouched deal that was saved would otherwise count as recently played.
    if (!isStarted(game)) inPlay.abandon();
    dealer.open(dealer.ruleset);
  }

  /** Of the games on offer, the one saved most recently; the host's own choice if none is. */
  #lastPlayed(hostChoice: Ruleset): Ruleset {
    const { profile, environment, setup } = this.#context;
    const { games, slot, seed } = setup();
    if (!slot) return hostChoice;
    const timeOf = (ruleset: Ruleset): number => {
      const saves = profile.saves(ruleset.id, slot);
      if (!seed || ruleset === hostChoice) return saves.savedAt;
      // A page with a seed gives way only to a game that is still being played on it.
      const save = saves.peek();
      const isLive = save?.page === seedPage(seed) && isRecent(save.playedAt, environment.time());
      return isLive ? save.savedAt : 0;
    };
    return games.reduce(
      (latest, other) => (timeOf(other) > timeOf(latest) ? other : latest),
      hostChoice,
    );
  }
}
