import { byId, followState, game } from './dom.mjs';
import { formatTime } from './format.mjs';

/** The paper's own figures and buttons, in place of the element's toolbar. */
export function connectGameHeader() {
  const actions = {
    undo: () => game.undo(),
    hint: () => game.hint(),
    pause: () => (game.paused = !game.paused),
    restart: () => game.restart(),
    rules: () => game.showDialog('rules'),
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id).addEventListener('click', () => {
      if (byId(id).getAttribute('aria-disabled') !== 'true') act();
    });
  }

  followState(({ status, moveCount, elapsedMs, score, canUndo }) => {
    byId('moves').textContent = `${moveCount}`;
    byId('time').textContent = formatTime(elapsedMs);
    byId('score').textContent = `${score}`;
    byId('pause').textContent = status === 'paused' ? 'Resume' : 'Pause';

    const inPlay = status !== 'paused' && status !== 'won';
    const usable = {
      undo: canUndo && inPlay,
      hint: inPlay,
      pause: status !== 'won',
      restart: moveCount > 0,
    };
    // Not `disabled`, which would drop the focus from the button just pressed.
    for (const [id, on] of Object.entries(usable)) byId(id).setAttribute('aria-disabled', `${!on}`);
  });
}
