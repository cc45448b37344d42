import { byId, element, followState, game } from './dom.mjs';
import { formatDay, formatTime } from './format.mjs';

/**
 * @param {string} day
 * @param {boolean} won
 * @param {boolean} onTable
 */
function dayLink(day, won, onTable) {
  const [weekday, date] = [
    formatDay(day, { weekday: 'short' }),
    formatDay(day, { day: 'numeric' }),
  ];
  const link = element('a', element('small', weekday), ' ', date);
  link.setAttribute('href', `?day=${day}`);
  link.setAttribute(
    'aria-label',
    `${weekday} ${formatDay(day, { day: 'numeric', month: 'long' })}${won ? ', won' : ''}`,
  );
  link.classList.toggle('won', won);
  if (onTable) link.setAttribute('aria-current', 'page');
  return element('li', link);
}

/**
 * The earlier deals and the reader's record, both from the element's own statistics.
 * @param {string[]} days
 * @param {string} shownDay
 */
export function connectArchive(days, shownDay) {
  let shown = '';
  followState(() => {
    const { daysWon, dailyStreak, bestTimeMs } = game.statistics();
    // The state comes every second, and new links would lose the focus.
    const latest = `${[daysWon, dailyStreak, bestTimeMs]}`;
    if (latest === shown) return;
    shown = latest;

    const links = days.map((day) => dayLink(day, daysWon.includes(day), day === shownDay));
    byId('archive').replaceChildren(...links.reverse());
    byId('days-won').textContent = `${daysWon.length}`;
    byId('streak').textContent = `${dailyStreak}`;
    byId('best-time').textContent = bestTimeMs ? formatTime(bestTimeMs) : '–';
  });
}
