import { targetOf } from '../../engine/moves.js';
import type { PileId } from '../../engine/piles.js';
import type { SessionEvent } from '../../session/events.js';
import type { Snapshot } from '../../session/snapshot.js';
import type { Words } from '../text/words.js';
import { describeAdvice } from './advice-text.js';
import { describeMove, describeUndo } from './narration.js';

export const STORAGE_PHRASES = {
  full: 'storageFull',
  denied: 'storageDenied',
  crowded: 'storageCrowded',
} as const;

/** Something to say. With the piles that it is `about`, even none, it is shown as well. */
export interface News {
  text: string;
  about?: PileId[];
}

function newsOfEvent(
  words: Words,
  event: SessionEvent,
  { ruleset, game }: Snapshot,
): News | undefined {
  switch (event.type) {
    case 'move': {
      const move = describeMove(words, event.move, event.before, event.after);
      const count = ruleset!.playedInARow?.(event.after, game!.positions[0]) ?? 0;
      return { text: count > 1 ? `${move} ${words.say('inARow', { count })}.` : move };
    }
    case 'undo':
      return { text: describeUndo(words, event.move, event.before) };
    case 'win':
      return { text: words.say(event.assisted ? 'shown' : 'won') };
    case 'deal':
      return {
        text: words.say(event.resumed ? 'resumed' : 'dealt', { game: words.game(ruleset!) }),
      };
    case 'move-limit':
      return { text: words.say('moveLimit'), about: [] };
    case 'error':
      return event.code === 'no-solver' ? { text: words.say('noSolver'), about: [] } : undefined;
    default:
      return undefined;
  }
}

/** What the player should be told of a change in the session. */
export function newsOf(
  words: Words,
  before: Snapshot | undefined,
  after: Snapshot,
  events: readonly SessionEvent[],
): News[] {
  const { game, advice, stuck, canFinish, pausedBy, replaced, storageTrouble } = after;
  if (!game) return [];
  // The first deal comes with the page, which the visitor may be reading.
  const told = events.filter(({ type }) => before || type !== 'deal');
  const news = told.flatMap((event) => newsOfEvent(words, event, after) ?? []);
  if (advice && advice !== before?.advice) {
    const text = describeAdvice(words, after, advice).join(' ');
    // Any other advice stays on show in a notice.
    const about = advice.kind === 'hint' ? [advice.move.from, targetOf(advice.move)] : undefined;
    news.push({ text, about });
  }
  if (replaced?.givenUpAt !== undefined && replaced !== before?.replaced) {
    news.push({ text: words.say('gaveUp') });
  }
  if (storageTrouble && storageTrouble !== before?.storageTrouble) {
    news.push({ text: words.say(STORAGE_PHRASES[storageTrouble]) });
  }
  if (stuck && !before?.stuck) news.push({ text: words.say('stuck') });
  if (canFinish && (!before?.canFinish || told.some(({ type }) => type === 'deal'))) {
    news.push({ text: words.say('canFinish') });
  }
  if (before && !pausedBy !== !before.pausedBy) {
    const text = pausedBy
      ? words.say('paused')
      : words.say('resumed', { game: words.game(game.position.ruleset) });
    news.push({ text });
  }
  return news;
}
