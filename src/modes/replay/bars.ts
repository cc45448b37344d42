import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../view/controls/buttons.js';
import { icon, ICONS } from '../../view/controls/icons.js';
import type { BoardModel } from '../../view/model.js';
import { text } from '../../view/text/text.js';
import type { Phrase } from '../../view/text/words.js';
import { renderTool, type Tool } from '../../view/toolbar/tool.js';
import { renderMoveList } from './move-list.js';
import type { ReplayControls } from './controls.js';

const STEP_ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  previous: 'm15 5-7 7 7 7',
  play: 'M8 5v14l11-7z',
  next: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 5l8 7-8 7',
};

function renderSteps({ words }: BoardModel, replay: ReplayControls): TemplateResult {
  const { moveCount, moves } = replay.game;
  const { isPlaying } = replay;
  const step = (
    name: string,
    label: Phrase,
    strokes: string,
    press?: false | (() => void),
  ): unknown =>
    html`<button
      type="button"
      class="tool"
      part="button replay-button ${name}"
      title=${words.say(label)}
      aria-label=${words.say(label)}
      aria-disabled=${press ? nothing : 'true'}
      @click=${() => press && press()}
    >
      ${icon(strokes)}
    </button>`;
  const towards = (name: keyof typeof STEP_ICONS, label: Phrase, count: number): unknown => {
    const leadsAnywhere = count !== moveCount && count >= 0 && count <= moves.length;
    return step(name, label, STEP_ICONS[name], leadsAnywhere && (() => replay.goTo(count)));
  };
  const toggle = (): void => (isPlaying ? replay.pause() : replay.play());
  return html`<input
      type="range"
      part="slider"
      aria-label=${words.say('moves')}
      aria-valuetext=${words.say('moveOf', { number: moveCount, total: moves.length })}
      max=${moves.length}
      .value=${`${moveCount}`}
      @input=${({ target }: Event) => replay.goTo((target as HTMLInputElement).valueAsNumber)}
    />
    <div class="steps" role="group" aria-label=${words.say('controls')}>
      ${towards('first', 'toStart', 0)}${towards('previous', 'previousMove', moveCount - 1)}
      ${step('play', isPlaying ? 'pause' : 'playMoves', isPlaying ? ICONS.pause : STEP_ICONS.play, !!moves.length && toggle)}
      ${towards('next', 'nextMove', moveCount + 1)}${towards('last', 'toEnd', moves.length)}
    </div>`;
}

function renderTrial({ words, actions }: BoardModel, { trial }: ReplayControls): TemplateResult {
  const undo: Tool = {
    name: 'undo',
    icon: ICONS.undo,
    label: words.say('undo'),
    enabled: trial!.canUndo,
    press: () => actions.send({ type: 'undo' }),
  };
  return html`<p class="trying">${text(words.say('tryingMoves'))}</p>
    <div class="steps">${renderTool(undo)}</div>`;
}

export function renderReplayBars(model: BoardModel, replay: ReplayControls): TemplateResult {
  const { words, state, snapshot, appearance } = model;
  const { trial, exit, game, written } = replay;
  const isInert = !!state.dialog || !!snapshot.pausedBy;
  const progress = trial
    ? words.say('moveCount', { count: game.moveCount })
    : words.say('moveOf', { number: game.moveCount, total: game.moves.length });
  const switchOver = (): void =>
    trial ? replay.goTo(written.game.moveCount) : replay.tryOwnMoves();
  return html`<div class="replay-head" part="status" ?inert=${isInert}>
      <div>
        <b part="game-name">${text(words.game(game.position.ruleset))}</b>
        <span part="move-count">${text(progress)}</span>
      </div>
      ${button(words.say(trial ? 'returnToGame' : 'playFromHere'), switchOver, { primary: !!trial })}
      ${exit && !trial ? button(words.say(exit.label), exit.leave, { primary: true }) : nothing}
    </div>
    <div class="replay-panel" ?inert=${isInert}>
      ${renderMoveList(model, replay)}
      ${appearance.toolbar ? (trial ? renderTrial : renderSteps)(model, replay) : nothing}
    </div>`;
}
