import { html, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.js';
import { button, closeButton } from '../controls/buttons.js';
import type { Dialog, Question, Screen } from '../screen.js';
import type { Content } from './content.js';
import { menu, type GameChoice } from './menu.js';
import { rules } from './rules.js';
import { waste } from './waste.js';
import { win } from './win.js';

function question(screen: Screen, { title, answer, proceed }: Question): Content {
  const accept = (): void => {
    screen.open();
    proceed();
  };
  return {
    title: screen.words.say(title),
    body: html`<div class="actions">
      ${button(screen, 'cancel', () => screen.open())} ${button(screen, answer, accept, true)}
    </div>`,
  };
}

/** A dialog covers only the table: the rest of the host's page stays in use. */
export function renderDialog(
  screen: Screen,
  game: Game,
  dialog: Dialog,
  choice: GameChoice,
): TemplateResult {
  const name = typeof dialog === 'string' ? dialog : 'question';
  const { title, body } =
    typeof dialog === 'string'
      ? { rules, menu, waste, win }[dialog](screen, game, choice)
      : question(screen, dialog);
  const close = (): void => screen.open();
  const heading = html`<h2 part="title">${title}</h2>`;
  const closeFromOutside = (event: Event): void => {
    if (event.target !== event.currentTarget || name === 'win') return;
    // The press would go on to take focus away from where closing has put it.
    event.preventDefault();
    close();
  };

  return html`<div class="veil ${name}-veil" part="backdrop" @mousedown=${closeFromOutside}>
    <dialog open class="panel" part="dialog ${name}-dialog" tabindex="-1" aria-label=${title}>
      <header>${name === 'win' ? html`<slot name="win">${heading}</slot>` : heading}</header>
      <div class="body" tabindex=${name === 'rules' || name === 'waste' ? 0 : -1}>${body}</div>
      ${closeButton(screen, close)}
    </dialog>
  </div>`;
}
