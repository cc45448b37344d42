import { html, nothing, type TemplateResult } from 'lit';
import { usesStock } from '../../engine/moves.js';
import { isGone, type Pile } from '../../engine/piles.js';
import { isCovered, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { signOf } from '../../games/notation/pile-names.js';
import { atMove, type Game } from '../../session/play/game.js';
import { faceParts } from '../../view/cards/face.js';
import type { BoardModel } from '../../view/model.js';
import { describePile } from '../../view/speech/pile-text.js';
import { namesOf } from '../../view/table/paint.js';
import { text } from '../../view/text/text.js';
import type { Words } from '../../view/text/words.js';
import { gameOf } from '../line.js';
import { nameMove, suitSign } from '../move-names.js';
import type { Script } from '../request.js';
import type { Drawing, Scene } from '../scene.js';
import { renderStill } from '../still.js';
import { renderArrow } from './arrow.js';
import { LABEL_HEIGHT, layOut, type LaidPile, type Point } from './layout.js';

function styleAt({ x, y }: Point): string {
  return `left:${x.toFixed(3)}em;top:${y.toFixed(3)}em`;
}

/** Each card is one node, since a page may have many diagrams. Styles draw its rank and suit. */
function renderPile(
  { words, appearance }: BoardModel,
  laid: LaidPile,
  hinted: number,
  covered: boolean,
): unknown {
  const { pile, cards } = laid;
  const sign = signOf(pile);
  const labelAt = styleAt({ x: laid.x, y: laid.y - LABEL_HEIGHT });
  const label = sign && (pile.kind !== 'foundation' || !pile.index);
  const faces = cards.map((at) => {
    const { card } = pile.pieces[at.index];
    if (at.index < pile.hidden) {
      const count = pile.kind === 'stock' ? pile.hidden : nothing;
      return html`<i
        class="back"
        part="card face-down"
        data-count=${count}
        .style=${styleAt(at)}
      ></i>`;
    }
    const parts = `${faceParts(card)} ${namesOf({ hinted: pile.pieces.length - at.index <= hinted, covered })}`;
    const picture = appearance.cardImage?.(card);
    return html`<i
      class=${parts}
      part="card ${parts}"
      data-rank=${words.rank(card, 'rankSigns')}
      data-suit=${suitSign(card)}
      .style=${styleAt(at)}
      >${picture ? html`<img part="card-image" alt="" src=${picture} />` : nothing}</i
    >`;
  });
  return [
    label ? html`<b part="pile-label" data-sign=${sign} .style=${labelAt}></b>` : nothing,
    cards.length
      ? faces
      : html`<i class="gap" part="pile ${pile.kind} ${pile.id}" .style=${styleAt(laid)}></i>`,
  ];
}

function describe(words: Words, position: Position): string {
  const sentenceOf = (pile: Pile): string => {
    const faces = pile.pieces.slice(pile.hidden).map(({ card }) => words.card(card));
    const shown = faces.slice(pile.role.fan === 'down' ? 0 : -1).join(', ');
    return `${describePile(words, position, pile)}${shown && `: ${shown}`}.`;
  };
  const sentences = position.piles.filter((pile) => !isGone(pile)).map(sentenceOf);
  return [`${words.game(position.ruleset)}.`, ...sentences].join(' ');
}

/** A still picture of the position after a writer's moves. */
export class Diagram implements Scene {
  readonly mode = 'diagram';
  readonly isFrozen = true;
  readonly game: Game;
  readonly #script: Script;

  constructor(script: Script) {
    this.#script = script;
    this.game = atMove(gameOf(script, script.moves), script.moves.length);
  }

  render({ model, isNear }: Drawing): TemplateResult {
    const { words } = model;
    const { position, positions, moves } = this.game;
    const { mark, comments } = this.#script;
    const move: Move | undefined = mark ?? moves.at(-1);
    const before = mark ? undefined : positions.at(-2);
    const layout = layOut(position);
    const hintedIn = ({ id }: Pile): number => {
      const piles = mark ? [mark.from, mark.with] : [move?.to];
      return move && !usesStock(move) && piles.includes(id) ? move.count : 0;
    };
    const cards = (): unknown => [
      layout.piles.map((laid) =>
        renderPile(model, laid, hintedIn(laid.pile), isCovered(position, laid.pile)),
      ),
      move ? renderArrow(layout, move, before && layOut(before)) : nothing,
    ];
    const marked = move ? ` ${nameMove(words, before ?? position, move, true)}.` : '';
    const comment = comments.get(moves.length);
    return renderStill(
      model,
      html`<div
          class="diagram"
          part="diagram"
          role="img"
          aria-label=${describe(words, position) + marked}
          .style=${`--across:${layout.width};height:${layout.height}em`}
        >
          ${isNear ? cards() : nothing}
        </div>
        ${comment ? html`<p class="caption" part="comment">${text(comment)}</p>` : nothing}`,
    );
  }
}
