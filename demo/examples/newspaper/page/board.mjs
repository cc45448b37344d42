import { MOST_NAME_LENGTH } from '../edition.mjs';
import { byId, element, followState, game } from './dom.mjs';
import { hasSigned, noteSigned, readerId } from './reader.mjs';

/** @typedef {import('../server/leaderboard.mjs').Entry} Entry */

const NO_ANSWER = 'The leaderboard is not answering. Try again in a moment.';
const NO_SERVER =
  'This copy of the page has no server, and so no leaderboard. To try one, run “npm run example:newspaper”.';

/**
 * Reads a day's board, or posts to it. Rejects with words for the reader.
 * @param {string} day
 * @param {RequestInit} [request]
 * @returns {Promise<{ entries: Entry[], place?: number | null }>}
 */
async function askServer(day, request) {
  const response = await fetch(`scores/${day}`, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!answer) {
    const isAbsent = response ? response.status < 500 : location.protocol === 'file:';
    throw new Error(isAbsent ? NO_SERVER : NO_ANSWER);
  }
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
  let hasServer = false;
  const offerForm = () => {
    const { state } = game;
    const maySign = hasServer && state.status === 'won' && !hasSigned(day, state);
    form.hidden = byId('enter-from-win').hidden = !maySign;
  };
  followState(offerForm);
  byId('enter-from-win').addEventListener('click', () => name.focus());

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const { state } = game;
    const body = JSON.stringify({ name: name.value, reader: readerId(), record: game.save() });
    askServer(day, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body }).then(
      (answer) => {
        showBoard(answer);
        say(
          answer.place
            ? `Checked. Your best stands at number ${answer.place}.`
            : 'Checked, but the board is full of shorter wins.',
        );
        noteSigned(day, state);
        offerForm();
        byId('board-title').focus();
      },
      (error) => say(error.message),
    );
  });

  askServer(day)
    .then((answer) => {
      showBoard(answer);
      return answer.entries.length ? '' : 'Nobody has won this deal yet. Be the first.';
    })
    .catch((error) => error.message)
    .then((note) => {
      say(note);
      hasServer = note !== NO_SERVER;
      offerForm();
    });
}
