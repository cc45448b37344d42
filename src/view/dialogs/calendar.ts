import { html, nothing, type TemplateResult } from 'lit';
import { addDays, dayNumber, type Day } from '../../engine/days.js';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { figures, type Content } from './content.js';

const WEEK = 7;
/** 1970-01-05 was a Monday. */
const FIRST_MONDAY = 4;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

/** How many days after Monday the visitor's week begins. */
function weekStart(): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(
    Intl.DateTimeFormat().resolvedOptions().locale,
  );
  return (locale.getWeekInfo?.().firstDay ?? 1) - 1;
}

function renderDay(model: ViewModel, game: Game, day: Day, tabStop: Day): TemplateResult {
  const { snapshot, words, actions } = model;
  const { today, statistics, variant, savedGames } = snapshot;
  const won = statistics.daysWon.includes(day);
  const late = statistics.daysWonLate.includes(day);
  const isLeft = savedGames.unfinished.some(
    (other) => other.day === day && other.variant === variant,
  );
  const begun = !won && (isLeft || (game.day === day && game.moves.length > 0));
  const enabled = day <= today && (actions.can('new') || game.day === day);
  const standing = won ? words.say(late ? 'dayWonLate' : 'dayWon') : begun && words.say('dayBegun');
  const play = (): unknown => enabled && actions.playDaily(day);
  const step = (event: KeyboardEvent): void => {
    const next = addDays(day, STEPS[event.key] ?? 0);
    if (next === day || event.altKey) return;
    event.preventDefault();
    if (next <= today) actions.set({ calendarDay: next });
  };
  return html`<button
    type="button"
    class="day ${won ? 'won' : ''} ${late ? 'late' : ''} ${begun ? 'begun' : ''}"
    part="button day${won ? ' day-won' : ''}${late ? ' day-late' : ''}"
    data-day=${day}
    tabindex=${day === tabStop ? 0 : -1}
    aria-label=${[words.date(day, { dateStyle: 'long' }), standing].filter(Boolean).join(', ')}
    aria-current=${day === today ? 'date' : nothing}
    aria-disabled=${enabled ? nothing : 'true'}
    @click=${play}
    @keydown=${step}
  >
    ${text(Number(day.slice(8)))}
  </button>`;
}

/** The daily deals of one month. Any day up to today can be played. */
export function calendar(model: ViewModel, game: Game): Content {
  const { snapshot, state, words, actions } = model;
  const { today, statistics } = snapshot;
  const tabStop = state.calendarDay ?? (game.day && game.day < today ? game.day : today);
  const first = firstOfMonth(tabStop);
  const nextMonth = firstOfMonth(addDays(first, 31));
  const blanks = (((dayNumber(first) - FIRST_MONDAY - weekStart()) % WEEK) + WEEK) % WEEK;
  const series = (length: number, offset = 0): Day[] =>
    Array.from({ length }, (_, index) => addDays(first, index + offset));
  const offersToday = actions.can('new') && !statistics.daysWon.includes(today);
  const turner = (label: 'previousMonth' | 'nextMonth', to: Day): TemplateResult =>
    html`<button
      type="button"
      class="turner ${label}"
      part="button"
      aria-label=${words.say(label)}
      aria-disabled=${to > today ? 'true' : nothing}
      @click=${() => to <= today && actions.set({ calendarDay: to })}
    ></button>`;

  return {
    title: words.say('calendar'),
    body: html`<div class="halves">
      <div>
        <div class="month">
          ${turner('previousMonth', firstOfMonth(addDays(first, -1)))}
          <h3 aria-live="polite">${text(words.date(first, { month: 'long', year: 'numeric' }))}</h3>
          ${turner('nextMonth', nextMonth)}
        </div>
        <div class="days">
          ${series(WEEK, -blanks).map(
            (day) =>
              html`<span aria-hidden="true">${text(words.date(day, { weekday: 'short' }))}</span>`,
          )}
          ${series(blanks).map(() => html`<span></span>`)}
          ${series(dayNumber(nextMonth) - dayNumber(first)).map((day) => renderDay(model, game, day, tabStop))}
        </div>
      </div>
      <div class="stack">
        ${figures(words, { dailyStreak: statistics.dailyStreak, daysWon: statistics.daysWon.length })}
        ${offersToday ? button(words.say('todaysDeal'), () => actions.playDaily(), { primary: true }) : nothing}
        <p class="note">
          ${text(words.say('calendarNote', { game: words.game(game.position.ruleset) }))}
        </p>
      </div>
    </div>`,
  };
}
