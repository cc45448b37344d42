import { html, nothing } from 'lit';
import { dealLink } from '../../../games/deal-code.js';
import type { Game } from '../../../session/play/game.js';
import { writeMoves } from '../../../storage/move-text.js';
import { button } from '../../controls/buttons.js';
import { icon } from '../../controls/icons.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import { formatTime, type Phrase } from '../../text/words.js';
import {
  figures,
  renderFeedback,
  type Feedback,
  type Content,
  type DialogModule,
  type OwnState,
} from '../content.js';
import { addressOf, share } from '../share.js';
import { newBests } from './new-bests.js';
import { winStyles } from './styles.js';

const CUP = 'M7 3h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4.5 6M17 5h4q0 6-4.5 6M12 14v6m-4 0h8';

/** Web servers refuse addresses that are much longer. */
const LONGEST_LINK = 4000;

interface WinState {
  feedback: Feedback;
}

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
  return `${result} ${addressOf(page, ruleset, game.seed)}`;
}

function replayLinkOf(
  { page }: ViewModel,
  { position, seed, moves, moveCount }: Game,
): string | undefined {
  const address = page.linkAddress();
  if (!address || seed === null) return undefined;
  const link = dealLink(address, position.ruleset, seed, writeMoves(moves.slice(0, moveCount), []));
  return link.length <= LONGEST_LINK ? link : undefined;
}

function contentOf(model: ViewModel, game: Game, own: OwnState<WinState>): Content {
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
  const offersDaily = game.day !== today && !statistics.daysWon.includes(today);
  const leadsWithDaily = offersDaily && isDailyPage;
  const daily =
    offersDaily &&
    button(words.say('todaysDeal'), () => actions.send({ type: 'daily' }), {
      primary: leadsWithDaily,
    });
  const fresh = button(words.say('newGame'), () => actions.send({ type: 'new-game' }), {
    primary: !leadsWithDaily,
  });
  const nextDeals = leadsWithDaily ? [daily, fresh] : [fresh, daily];
  const bests = newBests(snapshot).map((name) => words.say(name));
  const sharing = (label: Phrase, message: string): unknown =>
    button(words.say(label), async ({ currentTarget }) =>
      own.set({ feedback: await share(words, currentTarget as HTMLElement, message) }),
    );
  const replayLink = counts && replayLinkOf(model, game);
  return {
    title: words.say(game.assisted ? 'shown' : 'won'),
    heading: (plain) => html`<slot name="win">${icon(CUP)}${plain}</slot>`,
    // The tier arrives a moment after the win, so its line is there from the start.
    body: html`<div class="facts" ?hidden=${game.seed === null}>
        ${facts.map((fact) => html`<p>${text(fact)}</p>`)}
      </div>
      ${figures(words, {
        time: formatTime(snapshot.elapsedMs),
        moves: game.moveCount,
        score: preferences.showScore ? words.score(ruleset, snapshot.score) : undefined,
        dailyStreak: counts && isStreakDay ? statistics.dailyStreak : undefined,
        streak: counts && !isStreakDay ? statistics.streak : undefined,
      })}
      ${bests.length ? html`<p class="new-best">${text(words.say('newBest', { names: bests.join(', ') }))}</p>` : nothing}
      <div class="actions">
        ${actions.can('new') ? nextDeals.filter(Boolean) : nothing}
        ${counts ? sharing('share', resultOf(model, game)) : nothing}
        ${game.moveCount ? button(words.say('watchAgain'), () => actions.send({ type: 'watch' })) : nothing}
        ${replayLink ? sharing('shareReplay', replayLink) : nothing}
        ${game.day ? button(words.say('calendar'), () => actions.open('calendar'), { opensDialog: true }) : nothing}
        <slot name="win-actions"></slot>
      </div>
      ${renderFeedback(own.state.feedback)}`,
  };
}

export const win: DialogModule<WinState> = {
  styles: winStyles,
  // With no `entry`, the heading takes focus, so one key too many does not deal the panel away.
  staysOpen: true,
  content: (model, own) => model.snapshot.game && contentOf(model, model.snapshot.game, own),
};
