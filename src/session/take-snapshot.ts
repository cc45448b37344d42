import type { Day } from '../engine/days.js';
import type { Preferences } from '../storage/preferences.js';
import type { Adviser } from './adviser.js';
import { Choices } from './choices.js';
import { isDailySeed } from './daily.js';
import type { Dealer } from './dealer.js';
import type { Findings } from './findings.js';
import type { GameInPlay } from './game-in-play.js';
import { scoreSoFar } from './game.js';
import type { Playback } from './playback.js';
import type { Profile } from './profile.js';
import type { Setup } from './setup.js';
import type { Snapshot, UnfinishedGame } from './snapshot.js';

/** The parts of a session. Each owns some of the facts in a snapshot. */
export interface Parts {
  profile: Profile;
  inPlay: GameInPlay;
  dealer: Dealer;
  adviser: Adviser;
  findings: Findings;
  playback: Playback;
}

/** The part of a snapshot that is read from storage. A plain move leaves it true. */
export type StoredFacts = Pick<Snapshot, 'today' | 'statistics' | 'unfinished'>;

export function readStoredFacts({ inPlay, dealer, profile }: Parts, today: Day): StoredFacts {
  const { game, saves } = inPlay;
  const { ruleset } = dealer;
  const unfinished = (saves?.unfinished() ?? [])
    .filter(({ id }) => id !== game?.id)
    .map(({ id, day, playedAt, record }): UnfinishedGame => {
      const isDaily = day && isDailySeed(ruleset!, record.seed, day);
      return { id, day: isDaily ? day : null, playedAt, moveCount: record.moves.length };
    });
  return { today, unfinished, statistics: profile.statistics(ruleset?.id ?? '', today, game) };
}

export function takeSnapshot(
  { profile, inPlay, dealer, adviser, findings, playback }: Parts,
  { variant, seed, daily, day, fairOnly, disabled, games }: Setup,
  known: StoredFacts & { preferences: Preferences; pausedBy: Snapshot['pausedBy'] },
): Snapshot {
  const { game, elapsedMs } = inPlay;
  const { ruleset, isUntouched } = dealer;
  return Object.freeze({
    ...known,
    variant: ruleset?.id ?? variant,
    ruleset,
    game,
    choices: game && new Choices(game.position),
    elapsedMs,
    score: game ? scoreSoFar(game) : 0,
    stuck: findings.stuck,
    canFinish: !!findings.finish(known.preferences.fairHints),
    playback: playback.cause,
    advice: adviser.advice,
    thinking: adviser.thinking,
    tier: findings.tier,
    isDailyPage: daily && !day && !seed,
    displaced: isUntouched ? known.unfinished[0] : undefined,
    storageIsFull: profile.isFull,
    fairOnly,
    disabled,
    offered: games,
  });
}
