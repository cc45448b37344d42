import { css, html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../session/setup.js';
import { classesOf } from '../view/board/board.js';
import { button } from '../view/controls/buttons.js';
import type { BoardModel } from '../view/model.js';
import { text } from '../view/text/text.js';
import type { Exit } from './replay/controls.js';
import type { Scene } from './scene.js';

/** A board with no table, which is only as tall as what is on it. */
export function renderStill(model: BoardModel, content: TemplateResult): TemplateResult {
  return html`<div class="${classesOf(model)} still" part="board" lang=${model.words.language}>
    <div class="stage">${content}</div>
  </div>`;
}

/** Says what is wrong with a writer's text, in the place of what it was to show. */
export function mistakeScene(mode: Mode, message: string, exit?: Exit): Scene {
  return {
    mode,
    isFrozen: true,
    isWordless: !exit,
    render: ({ model }) =>
      renderStill(
        model,
        html`<div class="mistake panel">
          <p part="message" role="alert" lang="en">${text(message)}</p>
          ${exit ? button(model.words.say(exit.label), exit.leave, { primary: true }) : nothing}
        </div>`,
      ),
  };
}

export const stillStyles = css`
  .board.still {
    position: relative;
    display: block;
    padding: 8px 8px 12px;
    container-type: normal;
    touch-action: auto;
  }

  /* Asks for a useful width where the parent shrinks to fit. */
  .still::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 520px);
  }

  .still .stage {
    container-type: inline-size;
  }

  .mistake {
    display: grid;
    justify-items: center;
    gap: 10px;
    max-width: 440px;
    margin: 20px auto;
    padding: 14px 16px;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
`;
