import { html, nothing } from 'lit';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { formatTime } from '../text/words.js';
import { feedbackFor, figures, type Content } from './content.js';
import { share } from './share.js';

/** A line to send to a friend, ending in the deal so that they can play it too. */
function resultOf({ snapshot, words, page }: ViewModel, game: Game): string {
  const { ruleset } = game.position;
  const name = words.game(ruleset);
  const result = words.say('shareResult', {
    game: game.day ? `${name} (${words.say('dailyOf', { date: words.date(game.day) })})` : name,
    time: formatTime(snapshot.elapsedMs),
    moves: words.say('moveCount', { count: game.moveCount }),
  });
  if (game.seed === null) return result;
  return `${result} ${page.addressOf(ruleset, game.seed)}`;
}

export function win(model: ViewModel, game: Game): Content {
  const { snapshot, words, actions } = model;
  const { statistics, preferences, today, tier, isDailyPage } = snapshot;
  const counts = !game.assisted;
  const isStreakDay = !!game.day && !game.late && !statistics.daysWonLate.includes(game.day);
  const { ruleset } = game.position;
  const title = game.day
    ? words.say('dailyOf', { date: words.date(game.day) })
    : words.game(ruleset);
  const facts = [
    [title, words.dealNumber(ruleset, game.seed)].filter(Boolean).join(' · '),
    tier ? words.say('tierLine', { tier: words.table.tiers[tier] }) : '',
  ];
  const offersDaily = isDailyPage && game.day !== today && !statistics.daysWon.includes(today);
  const nextDeals = [
    offersDaily && button(words.say('todaysDeal'), () => actions.playDaily(), { primary: true }),
    button(words.say('newGame'), () => actions.newGame(), { primary: !offersDaily }),
  ];
  const shareResult = ({ currentTarget }: Event): void =>
    share(model, currentTarget as HTMLElement, resultOf(model, game));
  return {
    title: words.say(game.assisted ? 'shown' : 'won'),
    // The tier arrives a moment after the win, so its line is there from the start.
    body: html`<div class="facts" ?hidden=${game.seed === null}>
        ${facts.map((fact) => html`<p>${text(fact)}</p>`)}
      </div>
      ${figures(words, {
        time: formatTime(snapshot.elapsedMs),
        moves: game.moveCount,
        score: preferences.showScore ? snapshot.score : undefined,
        dailyStreak: counts && isStreakDay ? statistics.dailyStreak : undefined,
        streak: counts && !isStreakDay ? statistics.streak : undefined,
      })}
      <div class="actions">
        ${actions.can('new') ? nextDeals.filter(Boolean) : nothing}
        ${counts ? button(words.say('share'), shareResult) : nothing}
        ${game.day ? button(words.say('calendar'), () => actions.open('calendar'), { opensDialog: true }) : nothing}
        <slot name="win-actions"></slot>
      </div>
      ${feedbackFor(model, 'share')}`,
  };
}
