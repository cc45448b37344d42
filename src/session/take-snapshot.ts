import type { Day } from '../engine/days.js';
import { findGame, findRuleset, moreFamilies } from '../games/catalog.js';
import { importer } from '../storage/site-data.js';
import type { Preferences } from '../storage/preferences.js';
import { isSameLine, type SavedGame } from '../storage/saved-game.js';
import type { Summary } from '../storage/statistics.js';
import type { Adviser } from './advice/adviser.js';
import { isDailySeed } from './dealing/daily.js';
import type { Dealer } from './dealing/dealer.js';
import type { Analysis } from './advice/analysis.js';
import type { GameInPlay } from './play/game-in-play.js';
import { scoreSoFar } from './play/game.js';
import type { Playback } from './play/playback.js';
import type { Profile } from './saving/profile.js';
import type { Setup } from './setup.js';
import type { ListedGame, Snapshot } from './snapshot.js';

/** The parts of a session. Each owns some of the facts in a snapshot. */
export interface Parts {
  profile: Profile;
  inPlay: GameInPlay;
  dealer: Dealer;
  adviser: Adviser;
  analysis: Analysis;
  playback: Playback;
}

function once<Value>(read: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= read());
}

/** The parts of a snapshot that are read from storage. A plain move leaves them true. */
export interface StoredFacts {
  today: Day;
  isNewcomer: boolean;
  statistics(): Summary;
  savedGames(): Snapshot['savedGames'];
}

export function readStoredFacts({ inPlay, dealer, profile }: Parts, today: Day): StoredFacts {
  const variant = dealer.ruleset?.id ?? '';
  const savedGames = (): Snapshot['savedGames'] => {
    const { saved } = inPlay;
    const others = (games: SavedGame[]): ListedGame[] =>
      games.filter((game) => !(saved && isSameLine(game, saved))).map(listed);
    const { unfinished, givenUp } = profile.site.list();
    return { unfinished: others(unfinished), givenUp: others(givenUp) };
  };
  return {
    today,
    isNewcomer: !profile.site.book.hasAny(variant),
    statistics: once(() => profile.statistics(variant, today, inPlay.game)),
    savedGames: once(savedGames),
  };
}

function listed(game: SavedGame): ListedGame {
  const { variant, seed = null, day } = game;
  const ruleset = findRuleset(variant);
  // The first release gave a day to every game that was played on a daily page.
  const isOtherDeal = ruleset && day && !isDailySeed(ruleset, seed, day);
  return { ...game, title: findGame(variant), day: isOtherDeal ? undefined : day };
}

export function takeSnapshot(
  { profile, inPlay, dealer, adviser, analysis, playback }: Parts,
  { variant, seed, daily, day, fairOnly, disabled, games }: Setup,
  stored: StoredFacts,
  preferences: Preferences,
): Snapshot {
  const { game, elapsedMs, pausedBy } = inPlay;
  const { ruleset, awaited, replaced } = dealer;
  const pageGame = findGame(dealer.pageVariant);
  return Object.freeze({
    variant: ruleset?.id ?? awaited ?? variant,
    ruleset,
    awaits: profile.site.awaitsImporter ? importer : awaited ? moreFamilies : undefined,
    game,
    elapsedMs,
    score: game ? scoreSoFar(game) : 0,
    pausedBy,
    stuck: analysis.stuck,
    canFinish: !!analysis.finish(preferences.fairHints),
    playback: playback.cause,
    advice: adviser.advice,
    thinking: adviser.thinking,
    tier: analysis.tier,
    today: stored.today,
    isDailyPage: daily && !day && !seed,
    isNewcomer: stored.isNewcomer,
    get statistics() {
      return stored.statistics();
    },
    get savedGames() {
      return stored.savedGames();
    },
    historyOf: (id: string) => profile.history(id),
    historyBeforeWin: profile.historyBefore(game),
    replaced,
    storageTrouble: profile.trouble,
    preferences,
    fairOnly,
    disabled,
    offered: pageGame && pageGame !== ruleset ? [...games, pageGame] : games,
  });
}
