import { html, nothing, type TemplateResult } from 'lit';
import { redealsLeft, usesStock } from '../engine/moves.js';
import { isWon, stockOf, type Pile, type PileId, type Position } from '../engine/position.js';
import { targetsOf } from '../game/choices.js';
import { icon } from './art/icons.js';
import { cardFace, faceParts } from './card-face.js';
import { Geometry } from './geometry.js';
import { reachable, type Screen } from './screen.js';
import { describePile } from './text/narration.js';

/** Cards this deep in a squared pile can show while those above are in flight. */
const SHOWING_DEPTH = 3;

/** What every pile and card is drawn from. */
interface Scene {
  screen: Screen;
  position: Position;
  geometry: Geometry;
  targets: PileId[];
  won: boolean;
}

/** The names whose conditions hold, as a `part` or `class` list. */
function namesOf(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}

/** The passing states of the card that is `count` from the end of a pile; 0 is the pile itself. */
function statesOf(
  { screen, targets }: Scene,
  { id }: Pile,
  count: number,
): Record<string, boolean> {
  const { held, dragging } = screen;
  const hint = screen.play.adviser.advice?.move;
  const isHeld = held?.from === id && count > 0 && count <= held.count;
  const hintedSource = hint?.from === id && count > 0 && count <= hint.count;
  const hintedPlace = hint && (usesStock(hint) ? 'stock' : hint.to) === id && count <= 1;
  return {
    selected: isHeld && !dragging,
    dragging: isHeld && dragging,
    hinted: !!hintedPlace || (hintedSource && !usesStock(hint)),
    'drop-target': targets.includes(id) && count <= 1,
  };
}

function renderCard(scene: Scene, pile: Pile, index: number): TemplateResult {
  const { screen, geometry } = scene;
  const { words, cursor } = screen;
  const { id, card } = pile.pieces[index];
  const count = pile.pieces.length - index;
  const faceUp = index >= pile.hidden;
  const focusable = count <= reachable(pile);
  const fanned = pile.kind === 'waste' ? geometry.fanCount : 0;
  const buried = pile.kind !== 'tableau' && count > fanned + SHOWING_DEPTH && !scene.won;
  const states = statesOf(scene, pile, count);
  const parts = `card ${faceUp ? faceParts(card) : 'face-down'} ${namesOf(states)}`.trim();
  const isCursor = cursor.from === pile.id && cursor.count === count;

  return html`<div
    id="card-${id}"
    class="${parts} in-${pile.kind} ${namesOf({ buried, covered: count > 1 })}"
    part=${parts}
    data-pile=${pile.id}
    data-index=${index}
    .style=${`${geometry.cardStyle(pile, index)};--layer:${index + 1}`}
    role=${focusable ? 'button' : nothing}
    tabindex=${focusable ? (isCursor ? 0 : -1) : nothing}
    aria-label=${focusable ? words.card(card) : nothing}
    aria-pressed=${states.selected ? 'true' : nothing}
    aria-hidden=${focusable ? nothing : 'true'}
  >
    ${faceUp && !buried ? cardFace(words, card) : nothing}
  </div>`;
}

function emptyMark({ screen, position }: Scene, { kind }: Pile): unknown {
  if (kind === 'stock') return icon(redealsLeft(position) ? 'restart' : 'spent');
  return kind === 'foundation' ? screen.words.rank(position.variant.baseRank, 'rankSigns') : '';
}

/** A pile owns its cards only in the accessibility tree: in the DOM, cards never change parent. */
function renderPile(scene: Scene, pile: Pile): TemplateResult {
  const { screen, position, geometry } = scene;
  const cards = pile.pieces.slice(pile.pieces.length - reachable(pile));
  const parts = `pile ${pile.kind} ${pile.id} ${namesOf(statesOf(scene, pile, 0))}`.trim();
  // With no card to take focus, the pile is a button itself.
  const isButton = !cards.length;

  return html`<div
    class="${parts} in-${pile.kind}"
    part=${parts}
    data-pile=${pile.id}
    .style=${geometry.pileStyle(pile)}
    role=${isButton ? 'button' : 'group'}
    tabindex=${isButton ? (screen.cursor.from === pile.id ? 0 : -1) : nothing}
    aria-label=${describePile(screen.words, position, pile)}
    aria-owns=${cards.map(({ id }) => `card-${id}`).join(' ') || nothing}
  >
    <span class="mark" aria-hidden="true">${pile.pieces.length ? '' : emptyMark(scene, pile)}</span>
  </div>`;
}

export function renderTable(screen: Screen, position: Position): TemplateResult {
  const { words, held, pointing } = screen;
  const geometry = new Geometry(position, screen.play.session.preferences.get('leftHanded'));
  const targets = held ? targetsOf(position, held) : [];
  const scene = { screen, position, geometry, targets, won: isWon(position) };
  const stock = stockOf(position);

  // Listed by id, each card keeps its node for the whole game.
  const cards: TemplateResult[] = [];
  for (const pile of position.piles) {
    pile.pieces.forEach(({ id }, index) => (cards[id] = renderCard(scene, pile, index)));
  }

  return html`<div
    class="table ${namesOf({ pointing, 'stock-apart': geometry.stockApart })}"
    .style=${geometry.tableStyle}
    role="application"
    aria-label=${words.game(position.variant)}
    aria-describedby="table-help"
    ?inert=${!!screen.dialog}
  >
    <span id="table-help" hidden>${words.say('tableHelp')}</span>
    <i class="probe"></i><i class="probe"></i><i class="probe"></i>
    <div class="gauge">
      ${position.piles.map((pile) => renderPile(scene, pile))} ${cards}
      <div class="stock-top" .style=${geometry.pileStyle(stock)} aria-hidden="true">
        <span class="count" part="stock-count" ?hidden=${!stock.hidden}>${stock.hidden}</span>
      </div>
    </div>
  </div>`;
}
