import { html } from 'lit';
import { calendarDay } from '../../game/calendar.js';
import { dayOfDaily } from '../../game/daily.js';
import type { Game } from '../../game/game.js';
import { button } from '../controls/buttons.js';
import type { Screen } from '../screen.js';
import { formatTime } from '../text/words.js';
import { figures, type Content } from './content.js';

export function win(screen: Screen, game: Game): Content {
  const { words } = screen;
  const { session, dealer } = screen.play;
  const date = session.surroundings.date();
  const { streak, dailyStreak } = session.statistics.read(game.variant.id, calendarDay(date));
  const score = { time: formatTime(game.clock.elapsedMs), moves: game.moveCount };
  const streaks = dayOfDaily(game.variant.id, game.seed, date) ? { dailyStreak } : { streak };
  return {
    title: words.say(game.assisted ? 'shown' : 'won'),
    body: html`${figures(words, game.assisted ? score : { ...score, ...streaks })}
      <div class="actions">${button(screen, 'newGame', () => dealer.newGame(), true)}</div>`,
  };
}
