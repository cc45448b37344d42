import { html, nothing, type TemplateResult } from 'lit';
import { isGone, type Pile } from '../../engine/piles.js';
import { atMove, type Game } from '../../session/play/game.js';
import type { BoardModel } from '../../view/model.js';
import { describePile } from '../../view/speech/pile-text.js';
import { text } from '../../view/text/text.js';
import type { Words } from '../../view/text/words.js';
import { gameOf } from '../line.js';
import { nameMove } from '../move-names.js';
import type { Script } from '../request.js';
import type { Drawing, Scene } from '../scene.js';
import { renderStill } from '../still.js';
import { layOut } from './layout.js';
import { drawPicture, type Subject } from './picture.js';

function describe(words: Words, { position, move, before }: Subject): string {
  const sentenceOf = (pile: Pile): string => {
    const faces = pile.pieces.slice(pile.hidden).map(({ card }) => words.card(card));
    const shown = faces.slice(pile.role.fan === 'down' ? 0 : -1).join(', ');
    return `${describePile(words, position, pile)}${shown && `: ${shown}`}.`;
  };
  const sentences = position.piles.filter((pile) => !isGone(pile)).map(sentenceOf);
  const marked = move ? [`${nameMove(words, before ?? position, move, true)}.`] : [];
  return [`${words.game(position.ruleset)}.`, ...sentences, ...marked].join(' ');
}

/** A still picture of the position after a writer's moves. */
export class Diagram implements Scene {
  readonly mode = 'diagram';
  readonly isFrozen = true;
  readonly isWordless = true;
  readonly game: Game;
  readonly #subject: Subject;
  readonly #comment?: string;
  /** What was last drawn, and what from. */
  #drawn?: { sources: unknown[]; content: TemplateResult };

  constructor(script: Script) {
    const { moves, mark, comments } = script;
    this.game = atMove(gameOf(script, moves), moves.length);
    const { position, positions } = this.game;
    const marked = mark ? { move: mark } : { move: moves.at(-1), before: positions.at(-2) };
    this.#subject = { position, layout: layOut(position), ...marked };
    this.#comment = comments.get(moves.length);
  }

  render({ model, isNear }: Drawing): TemplateResult {
    const sources = [model.words, model.appearance.cardImage, isNear];
    if (!this.#drawn?.sources.every((source, index) => source === sources[index])) {
      this.#drawn = { sources, content: this.#draw(model, isNear) };
    }
    return renderStill(model, this.#drawn.content);
  }

  #draw(model: BoardModel, isNear: boolean): TemplateResult {
    const { width, height } = this.#subject.layout;
    const comment = this.#comment;
    return html`<div
        class="diagram"
        part="diagram"
        role="img"
        aria-label=${describe(model.words, this.#subject)}
        .style=${`--across:${width};height:${height}em`}
      >
        ${isNear ? drawPicture(model, this.#subject) : nothing}
      </div>
      ${comment ? html`<p class="caption" part="comment">${text(comment)}</p>` : nothing}`;
  }
}
