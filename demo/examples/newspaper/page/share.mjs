import { byId, game } from './dom.mjs';
import { formatDay, formatTime } from './format.mjs';

/** @param {string} day */
function message(day) {
  const { status, moveCount, elapsedMs } = game.state;
  const result =
    status === 'won'
      ? `I won in ${moveCount} moves and ${formatTime(elapsedMs)}.`
      : 'Can you win it?';
  return `Daily Klondike, ${formatDay(day)}. ${result} ${new URL(`?day=${day}`, location.href)}`;
}

/**
 * Shares a link to that day's page, with the reader's result once there is one.
 * @param {string} day
 */
export function connectSharing(day) {
  byId('share').addEventListener('click', async () => {
    const text = message(day);
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      byId('bulletin').textContent = `Copied: ${text}`;
    } catch (error) {
      const cancelled = /** @type {Error} */ (error).name === 'AbortError';
      if (!cancelled) byId('bulletin').textContent = `Copy this to share it: ${text}`;
    }
  });
}
