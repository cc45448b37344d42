import { openDays, TIME_ZONE, VARIANT } from '../edition.mjs';
import { connectArchive } from './archive.mjs';
import { connectBoard } from './board.mjs';
import { byId, element, game } from './dom.mjs';
import { formatDay } from './format.mjs';
import { connectGameHeader } from './game-header.mjs';
import { connectSharing } from './share.mjs';

const days = openDays(new Date());
const [today] = days;
const asked = new URLSearchParams(location.search).get('day')?.trim();
const day = days.find((open) => open === asked) ?? today;

// With a key for each day, a day that was won opens on its win.
Object.assign(game, { variant: VARIANT, timeZone: TIME_ZONE, day, storageKey: `lantern-${day}` });

byId('today').textContent = formatDay(today);
if (day !== today) byId('edition').textContent = `From the archive: ${formatDay(day)}`;
if (asked && asked !== day) {
  byId('bulletin').textContent = 'That link names no day in the archive, so here is today’s deal.';
}

// A tab that is left open overnight must not go on calling this deal today's.
function noticeMidnight() {
  const [latest] = openDays(new Date());
  if (byId('today').textContent === formatDay(latest)) return;
  byId('today').textContent = formatDay(latest);
  byId('edition').textContent = `From the archive: ${formatDay(day)}`;
  const link = Object.assign(element('a', 'Play today’s deal'), { href: `?day=${latest}` });
  byId('bulletin').replaceChildren('A new deal is out. ', link);
}
document.addEventListener('visibilitychange', noticeMidnight);
setInterval(noticeMidnight, 60_000);

// On its own server this page is the whole site.
byId('home').hidden = location.pathname === '/';

void customElements.whenDefined('solitaire-game').then(() => {
  connectGameHeader();
  connectArchive(days, day);
  connectBoard(day);
  connectSharing(day);
});
