import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { closeButton } from '../controls/buttons.js';
import { icon } from '../controls/icons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Dialog } from '../view-state.js';
import { calendar } from './calendar.js';
import { menu } from './menu.js';
import { question } from './question.js';
import { rules } from './rules.js';
import { waste } from './waste.js';
import { win } from './win.js';

/** A dialog covers only the table: the rest of the host's page stays in use. */
export function renderDialog(model: ViewModel, dialog: Dialog): unknown {
  const { snapshot, words, actions } = model;
  const { game, ruleset } = snapshot;
  // The menu stays while a deal is being searched for, since one of its options may have asked for it.
  if (!game && !(ruleset && dialog === 'menu')) return nothing;
  const name = typeof dialog === 'string' ? dialog : 'question';
  const { title, body, index, scrolled } =
    typeof dialog === 'string'
      ? { rules, menu, waste, calendar, win }[dialog](model, game!)
      : question(model, dialog);
  const close = (): void => actions.close();
  const heading = html`<h2 part="title">${text(title)}</h2>`;
  const closeFromOutside = (event: Event): void => {
    if (event.target !== event.currentTarget || name === 'win') return;
    // The press would go on to take focus away from where closing has put it.
    event.preventDefault();
    close();
  };
  const isForReading = name === 'rules' || name === 'waste';

  return html`<div class="veil ${name}-veil" part="backdrop" @mousedown=${closeFromOutside}>
    <dialog open class="panel" part="dialog ${name}-dialog" aria-label=${title}>
      <div class="heading" tabindex="-1">
        ${name === 'win' ? html`<slot name="win">${icon('cup')}${heading}</slot>` : heading}
      </div>
      <div class="contents">
        ${index}
        <div class="body" tabindex=${isForReading ? 0 : -1} @scroll=${scrolled}>
          ${keyed(name, body)}
        </div>
      </div>
      ${closeButton(words, close)}
    </dialog>
  </div>`;
}
