import { html } from 'lit';
import { redealsLeft } from '../../engine/moves.js';
import { isGone } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { icon, ICONS } from '../controls/icons.js';
import { describePile } from '../speech/pile-text.js';
import { text } from '../text/text.js';
import { reachable } from '../view-state.js';
import { fill, namesOf, paint } from './paint.js';
import { statesOf, type PileLook } from './pile-look.js';

function emptyMark({ pile: { kind, role }, words }: PileLook, position: Position): unknown {
  if (kind === 'stock') return icon(redealsLeft(position) ? ICONS.restart : ICONS.spent);
  return role.area === 'home' && !role.wholeRuns
    ? text(words.rank(position.ruleset.baseRank, 'rankSigns'))
    : '';
}

export function paintOutline(node: HTMLElement, look: PileLook, position: Position): void {
  const { pile, words, geometry } = look;
  const part = `pile ${pile.kind} ${pile.id} ${namesOf(statesOf(look, 0))}`.trim();
  // With no card to take focus, the pile is a button itself.
  const role =
    reachable(pile) || isGone(pile)
      ? { 'aria-hidden': 'true' }
      : {
          role: 'button',
          tabindex: look.cursorCount ? 0 : -1,
          'aria-label': describePile(words, position, pile),
        };
  paint(node, {
    part,
    class: `${part} in-${pile.role.area} ${namesOf({ drawn: pile.role.tap === 'draw', gone: isGone(pile) })}`,
    style: geometry.pileStyle(pile),
    'data-pile': pile.id,
    ...role,
  });
  const isEmpty = !pile.pieces.length;
  fill(
    node,
    [isEmpty && position, words],
    () =>
      isEmpty &&
      html`<span class="mark" aria-hidden="true" translate="no"
        >${emptyMark(look, position)}</span
      >`,
  );
}

/** Lies over the cards of a pile that is drawn from. */
export function paintStockCount(node: HTMLElement, { pile, geometry }: PileLook): void {
  const { hidden } = pile;
  const style = geometry.stackedStyle(pile, Math.max(0, hidden - 1));
  paint(node, { class: 'stock-top', style, 'aria-hidden': 'true', translate: 'no' });
  fill(
    node,
    [hidden],
    () => html`<span class="count" part="stock-count" ?hidden=${!hidden}>${text(hidden)}</span>`,
  );
}
