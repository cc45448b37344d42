import type { Ruleset } from '../../engine/ruleset.js';
import { dealCode, dealLink } from '../../games/deal-code.js';
import type { PageServices } from '../model.js';
import type { Words } from '../text/words.js';
import type { Feedback } from './content.js';

/** A deal as it is passed on: a link if the host wants links, and otherwise its code. */
export function addressOf(page: PageServices, ruleset: Ruleset, seed: string): string {
  const address = page.linkAddress();
  return address ? dealLink(address, ruleset, seed) : dealCode(ruleset, seed);
}

/** Plain HTTP and most frames have no clipboard, but can still copy a selection. */
function copyBySelection(button: HTMLElement, message: string): boolean {
  const field = button.ownerDocument.createElement('textarea');
  Object.assign(field, { value: message, className: 'unseen', readOnly: true });
  button.after(field);
  field.select();
  const copied = button.ownerDocument.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

/** Copies the message. Failing that, it is shown for the player to copy. */
export async function copy(words: Words, button: HTMLElement, message: string): Promise<Feedback> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(message);
  } catch {
    copied = copyBySelection(button, message);
  }
  return { text: copied ? words.say('copied') : message };
}

/** Passes the message to the system's share sheet, or else copies it. */
export async function share(
  words: Words,
  button: HTMLElement,
  message: string,
): Promise<Feedback | undefined> {
  try {
    await navigator.share({ text: message });
  } catch (error) {
    // Closing the sheet is a choice. Anything else means that there is no sheet here.
    if ((error as Error).name !== 'AbortError') return copy(words, button, message);
  }
}
