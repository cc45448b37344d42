import { html, nothing, type TemplateResult } from 'lit';
import { addDays, dayNumber, type Day } from '../../../engine/days.js';
import type { Game } from '../../../session/play/game.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import { figures, type Content, type DialogModule, type OwnState } from '../content.js';
import { calendarStyles } from './styles.js';

const WEEK = 7;
/** 1970-01-05 was a Monday. */
const FIRST_MONDAY = 4;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};

interface CalendarState {
  /** The one tab stop among the days. Its month is the one on show. */
  day: Day;
}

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

function renderDay(
  model: ViewModel,
  game: Game,
  day: Day,
  tabStop: Day,
  goTo: (day: Day) => void,
): TemplateResult {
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
  // With no other deal allowed, the day on the table only closes the calendar.
  const play = (): unknown => enabled && (actions.send({ type: 'daily', day }) || actions.close());
  const step = (event: KeyboardEvent): void => {
    const next = addDays(day, STEPS[event.key] ?? 0);
    if (next === day || event.altKey) return;
    event.preventDefault();
    if (next <= today) goTo(next);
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
function contentOf(model: ViewModel, game: Game, own: OwnState<CalendarState>): Content {
  const { snapshot, words, actions } = model;
  const goTo = (day: Day): void => own.set({ day });
  const { today, statistics } = snapshot;
  const tabStop = own.state.day ?? (game.day && game.day < today ? game.day : today);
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
      @click=${() => to <= today && goTo(to)}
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
          ${series(dayNumber(nextMonth) - dayNumber(first)).map((day) => renderDay(model, game, day, tabStop, goTo))}
        </div>
      </div>
      <div class="stack">
        ${figures(words, { dailyStreak: statistics.dailyStreak, daysWon: statistics.daysWon.length })}
        ${offersToday ? button(words.say('todaysDeal'), () => actions.send({ type: 'daily' }), { primary: true }) : nothing}
        <p class="note">
          ${text(words.say('calendarNote', { game: words.game(game.position.ruleset) }))}
        </p>
      </div>
    </div>`,
  };
}

export const calendar: DialogModule<CalendarState> = {
  styles: calendarStyles,
  entry: '.day[tabindex="0"]',
  roving: '.day',
  content: (model, own) => model.snapshot.game && contentOf(model, model.snapshot.game, own),
};
