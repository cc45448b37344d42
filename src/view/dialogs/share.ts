import type { ViewModel } from '../model.js';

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
export async function copy(
  { words, actions }: ViewModel,
  button: HTMLElement,
  message: string,
): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(message);
  } catch {
    copied = copyBySelection(button, message);
  }
  actions.set({ feedback: { at: 'share', text: copied ? words.say('copied') : message } });
}

/** Passes the message to the system's share sheet, or else copies it. */
export function share(model: ViewModel, button: HTMLElement, message: string): void {
  if (!navigator.share) return void copy(model, button, message);
  navigator.share({ text: message }).catch((error: Error) => {
    // Closing the sheet is a choice. Anything else means that there is no sheet here.
    if (error.name !== 'AbortError') void copy(model, button, message);
  });
}
