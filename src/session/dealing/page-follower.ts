import type { GameTitle } from '../../engine/ruleset.js';
import { findGame } from '../../games/catalog.js';
import { nameOfPlace } from '../../storage/bookmarks.js';
import { isOlderCopy, isSameLine } from '../../storage/saved-game.js';
import { importer } from '../../storage/site-data.js';
import { dateIn } from './daily.js';
import type { Dealer, DealerContext } from './dealer.js';
import { isStarted } from '../play/game.js';
import { isRecent, variantToOpen } from './opening.js';
import type { Setup } from '../setup.js';

function asksForSameDeal(a: Setup, b: Setup): boolean {
  if (a.start || b.start) return a.start?.name === b.start?.name;
  return a.seed === b.seed && (!!a.seed || (a.daily === b.daily && a.day === b.day));
}

function placeOf({ pagePlace }: Setup): string | undefined {
  return pagePlace && nameOfPlace(pagePlace);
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
    const { inPlay, profile } = this.#context;
    const setup = this.#context.setup();
    const { seed, daily, link, timeZone } = setup;
    const game = findGame(setup.variant);
    if (!last || game !== dealer.ruleset) dealer.pageVariant = game?.id;
    // The page would have opened on an earlier release's save, had that been readable at the time.
    const findsEarlier = profile.site.awaitsImporter && importer.loaded;
    if (findsEarlier) profile.site.migrate();
    if (!last || (findsEarlier && dealer.isUntouched) || (link && link.seed !== last.link?.seed)) {
      return dealer.open(this.#variantToOpen());
    }
    const stillAwaited = setup.variant === last.variant && dealer.awaited;
    if (stillAwaited) return dealer.open(findGame(stillAwaited));
    if (game !== dealer.ruleset) return dealer.open(game);
    if (!game) return;
    if (!asksForSameDeal(setup, last)) return dealer.open(game, !!seed || daily || !!setup.start);
    if (timeZone !== last.timeZone) return this.followCalendar();
    if (placeOf(setup) === placeOf(last)) return;

    // The element has reached a page, or taken over another's place. What a script began stays.
    const hasMoves = !!inPlay.game && isStarted(inPlay.game);
    const opened = (last.pagePlace || dealer.isUntouched) && this.#variantToOpen();
    const isSaved = opened && dealer.shown().some(({ variant, id }) => variant === opened.id && id);
    if (opened && (isSaved || hasMoves)) dealer.open(opened);
    else dealer.followPlace();
  }

  /** Takes up what another tab or device has saved since, clock and redo included. */
  followOtherTab(): void {
    const dealer = this.#dealer;
    const { inPlay, profile } = this.#context;
    const { game, saved } = inPlay;
    if (!game) return;
    const { page = '', game: shown } = dealer.lastShown() ?? {};
    const { name } = dealer.pageDeal;
    const isForThisPage = !name || page === name || shown?.seed === game.seed;
    const hasMovedOn = inPlay.noteShown(shown) && shown?.id !== game.id && isForThisPage;
    const other = hasMovedOn ? shown : dealer.begunElsewhere();
    if (other) return dealer.takeOver(other);
    if (!saved) return;

    const lines = profile.site.shelf.linesOf(saved);
    const own = lines.find((line) => isSameLine(line, saved));
    if (own) return inPlay.followClock(own);
    const later = lines.find(({ givenUpAt }) => givenUpAt === undefined);
    if (later && isOlderCopy(later, saved)) inPlay.saveClock();
    else if (later) dealer.takeOver(later);
    else if (!game.hasBeenWon && profile.site.wasWon(saved)) dealer.open(dealer.ruleset);
  }

  /** A daily page moves on to the new day's deal, unless an earlier game is still being played. */
  followCalendar(): void {
    const dealer = this.#dealer;
    const { inPlay, environment, setup, today } = this.#context;
    const { game, saved } = inPlay;
    if (!game || dealer.pageDeal.name !== 'daily') return;
    const dealtOn = (!game.late && game.day) || dateIn(game.playedAt, setup().timeZone);
    const isBeingPlayed = saved && !saved.won && isRecent(game.playedAt, environment.time());
    if (dealtOn !== today() && game.day !== today() && !isBeingPlayed) dealer.open(dealer.ruleset);
  }

  #variantToOpen(): GameTitle | undefined {
    const { profile, environment, setup, today } = this.#context;
    const { link, pagePlace } = setup();
    const game = findGame(this.#dealer.pageVariant ?? link?.variant);
    if (!game) return undefined;
    profile.site.migrateFor(game.id, pagePlace);
    return variantToOpen(setup(), game, this.#dealer.shown(), today(), environment.time());
  }
}
