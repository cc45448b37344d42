import { html, nothing, type TemplateResult } from 'lit';
import type { Ruleset } from '../../engine/ruleset.js';
import { calendarDay } from '../../game/calendar.js';
import { isDailySeed } from '../../game/daily.js';
import type { Game } from '../../game/game.js';
import { PREFERENCE_NAMES, type PreferenceName } from '../../game/storage/preferences.js';
import { button } from '../controls/buttons.js';
import type { Screen } from '../screen.js';
import { formatTime } from '../text/words.js';
import { figures, type Content } from './content.js';
import { seedFields } from './seed-fields.js';

/** The games that the host has put on offer, and the way to switch to one. */
export interface GameChoice {
  offered: Ruleset[];
  choose(id: string): void;
}

function gameButtons(screen: Screen, current: Ruleset, { offered, choose }: GameChoice): unknown {
  if (offered.every((variant) => variant === current)) return nothing;
  const gameButton = (variant: Ruleset): TemplateResult => {
    const parts = variant === current ? 'button primary' : 'button';
    const press = (): void => {
      screen.open();
      choose(variant.id);
    };
    return html`<button
      type="button"
      class=${parts}
      part=${parts}
      aria-pressed=${variant === current}
      @click=${press}
    >
      ${screen.words.game(variant)}
    </button>`;
  };
  return html`<div class="actions" role="group" aria-label=${screen.words.say('game')}>
    ${offered.map(gameButton)}
  </div>`;
}

function preference(screen: Screen, name: PreferenceName): TemplateResult {
  const { preferences } = screen.play.session;
  const change = (event: Event): void => {
    preferences.set(name, (event.target as HTMLInputElement).checked);
  };
  return html`<label class="choice">
    ${screen.words.say(name)}
    <input type="checkbox" part="checkbox" .checked=${preferences.get(name)} @change=${change} />
  </label>`;
}

function results(screen: Screen, variant: string, today: string): TemplateResult {
  const { statistics } = screen.play.session;
  const tally = statistics.read(variant, today);
  const { played, won, streak, bestStreak, bestTimeMs, fewestMoves, dailyStreak } = tally;
  const proceed = (): void => {
    statistics.reset(variant);
    screen.open('menu');
  };
  return html`<h3>${screen.words.say('statistics')}</h3>
    ${figures(screen.words, {
      played,
      wins: won,
      streak,
      bestStreak,
      bestTime: bestTimeMs ? formatTime(bestTimeMs) : '–',
      fewestMoves: fewestMoves || '–',
      dailyStreak,
    })}
    ${button(screen, 'reset', () => screen.open({ title: 'confirmReset', answer: 'reset', proceed }))}`;
}

export function menu(screen: Screen, game: Game, choice: GameChoice): Content {
  const { dealer, session } = screen.play;
  const today = calendarDay(session.surroundings.date());
  const playDaily = (): void => {
    if (game.inProgress && isDailySeed(game.variant.id, game.seed, today)) screen.open();
    else screen.leaveGame(() => dealer.dealDaily());
  };
  return {
    title: screen.words.say('menu'),
    body: html`${gameButtons(screen, game.variant, choice)}
    ${PREFERENCE_NAMES.map((name) => preference(screen, name))}
    ${button(screen, 'daily', playDaily)} ${seedFields(screen, game.seed)}
    ${results(screen, game.variant.id, today)}`,
  };
}
