import { MOST_NAME_LENGTH } from '../edition.mjs';
import { byId, element, followState, game } from './dom.mjs';

/** @typedef {import('../server/leaderboard.mjs').Entry} Entry */

const NO_SERVER =
  'The leaderboard’s server is not answering. Start it with “npm run example:newspaper”, and open the address that it prints.';

/**
 * Reads a day's board, or posts to it. Rejects with words for the reader.
 * @param {string} day
 * @param {RequestInit} [request]
 * @returns {Promise<{ entries: Entry[], place?: number | null }>}
 */
async function askServer(day, request) {
  const answer = await fetch(`scores/${day}`, request)
    .then((response) => response.json())
    .catch(() => ({ error: NO_SERVER }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {{ entries: Entry[], place?: number | null }} answer */
function showBoard({ entries, place }) {
  const rows = entries.map(({ name, moves, late }, index) => {
    const row = element(
      'li',
      element('bdi', name),
      element('small', late ? 'late' : ''),
      element('b', `${moves}`),
    );
    row.setAttribute('value', `${index + 1}`);
    row.classList.toggle('yours', index + 1 === place);
    return row;
  });
  byId('board').replaceChildren(...rows);
}

/** @param {string} note */
const say = (note) => void (byId('board-note').textContent = note);

/** @param {string} day */
export function connectBoard(day) {
  const form = byId('entry');
  const name = /** @type {HTMLInputElement} */ (byId('name'));
  name.maxLength = MOST_NAME_LENGTH;

  // From the state and not the `win` event, so that a win can still be entered after a reload.
  let entered = false;
  followState(({ status }) => {
    entered &&= status === 'won';
    form.hidden = byId('enter-from-win').hidden = status !== 'won' || entered;
  });
  byId('enter-from-win').addEventListener('click', () => name.focus());

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const body = JSON.stringify({ name: name.value, record: game.save() });
    askServer(day, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body }).then(
      (answer) => {
        showBoard(answer);
        say(
          answer.place
            ? `Checked. Your best stands at number ${answer.place}.`
            : 'Checked, but the board is full of shorter wins.',
        );
        entered = form.hidden = byId('enter-from-win').hidden = true;
        byId('board-title').focus();
      },
      (error) => say(error.message),
    );
  });

  askServer(day).then(
    (answer) => {
      showBoard(answer);
      say(answer.entries.length ? '' : 'Nobody has won this deal yet. Be the first.');
    },
    (error) => say(error.message),
  );
}
