import { html, type TemplateResult } from 'lit';
import { MAX_SEED_LENGTH } from '../../engine/seed.js';
import { button } from '../controls/buttons.js';
import type { Screen } from '../screen.js';

/** The field that shares a row with the event's target. */
function fieldBeside(event: Event): HTMLInputElement {
  return (event.target as Element).closest('.field')!.querySelector('input')!;
}

/** The menu's rows for passing a deal on, and for playing one that was passed on. */
export function seedFields(screen: Screen, seed: string | null): TemplateResult {
  const { words } = screen;

  const copy = async (event: Event): Promise<void> => {
    const field = fieldBeside(event);
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // Plain HTTP and most frames have no clipboard. Failing this too, the seed is left selected.
      field.select();
      if (!document.execCommand('copy')) return;
    }
    screen.seedCopied = true;
    screen.redraw();
  };

  const play = (event: Event): void => {
    const field = fieldBeside(event);
    const typed = field.value.trim();
    if (typed) screen.leaveGame(() => screen.play.dealer.newGame(typed));
    else field.focus();
  };

  // Not a <form>: a sandboxed frame may forbid submitting one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };

  return html`<div class="field" ?hidden=${seed === null}>
      <label>${words.say('thisSeed')}<input part="input" readonly .value=${seed ?? ''} /></label>
      <button type="button" class="button" part="button" aria-live="polite" @click=${copy}>
        ${words.say(screen.seedCopied ? 'copied' : 'copy')}
      </button>
    </div>
    <div class="field">
      <label>
        ${words.say('otherSeed')}
        <input
          part="input"
          maxlength=${MAX_SEED_LENGTH}
          autocapitalize="off"
          @keydown=${playOnEnter}
        />
      </label>
      ${button(screen, 'playSeed', play)}
    </div>`;
}
