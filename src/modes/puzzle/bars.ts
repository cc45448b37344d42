import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../session/play/game.js';
import { button } from '../../view/controls/buttons.js';
import { icon, ICONS } from '../../view/controls/icons.js';
import type { BoardModel } from '../../view/model.js';
import { text } from '../../view/text/text.js';
import { renderTool, type Tool } from '../../view/toolbar/tool.js';
import type { Script } from '../request.js';

const TICK = 'm5 12.5 5 5 9-11';

/** How a try has ended. Each is the key of the phrase that says so. */
export type Outcome = 'solved' | 'outOfMoves' | 'stuck';

/** What a puzzle's bars show, and can do. */
export interface PuzzleControls {
  readonly script: Script;
  readonly game: Game;
  readonly movesLeft: number;
  readonly outcome?: Outcome;
  /** It has been solved, in this try or an earlier one. */
  readonly isSolved: boolean;
  readonly isThinking: boolean;
  readonly lacksSolution: boolean;
  /** The reader has closed the news, to see the cards under it. */
  readonly isNewsClosed: boolean;
  closeNews(): void;
  showSolution(): void;
}

function toolsOf({ snapshot, state, words, actions }: BoardModel, puzzle: PuzzleControls): Tool[] {
  const { disabled, fairOnly, pausedBy } = snapshot;
  const hasMoves = puzzle.game.moveCount > 0;
  const hasSolution = !disabled.includes('show-me') && (puzzle.script.moves.length || !fairOnly);
  const tool = (
    name: 'undo' | 'retry' | 'solution' | 'rules',
    strokes: string,
    enabled: boolean,
    press: () => unknown,
  ): Tool => ({
    name,
    icon: strokes,
    label: words.say(name),
    enabled: enabled && !pausedBy,
    opensDialog: name === 'rules',
    press,
  });
  return [
    !disabled.includes('undo') &&
      tool('undo', ICONS.undo, hasMoves, () => actions.send({ type: 'undo' })),
    !disabled.includes('restart') &&
      tool('retry', ICONS.restart, hasMoves, () => actions.send({ type: 'restart' })),
    hasSolution &&
      tool('solution', ICONS.hint, true, () => {
        actions.close();
        puzzle.showSolution();
      }),
    tool('rules', ICONS.rules, true, () => actions.open(state.dialog ? undefined : 'rules')),
  ].filter((each) => !!each);
}

/** How the try has ended, with the ways on. It is there even while empty, so that it is spoken. */
function renderNews(
  { words, state, snapshot }: BoardModel,
  puzzle: PuzzleControls,
  tools: Tool[],
): TemplateResult {
  const { outcome, isThinking, lacksSolution } = puzzle;
  const phrase = isThinking ? 'thinking' : lacksSolution ? 'noSolution' : outcome;
  const ways = tools.filter(({ name }) => outcome && ['retry', 'solution'].includes(name));
  const news =
    phrase && !puzzle.isNewsClosed && !state.dialog && !snapshot.pausedBy
      ? html`<div class="panel" part="notice">
          <p>${text(words.say(phrase))}</p>
          ${ways.map(({ label, press }, index) => button(label, press, { primary: !index && outcome !== 'solved' }))}
          ${isThinking ? nothing : button(words.say('close'), () => puzzle.closeNews())}
        </div>`
      : nothing;
  return html`<div class="puzzle-news" aria-live="polite">${news}</div>`;
}

export function renderPuzzleBars(model: BoardModel, puzzle: PuzzleControls): TemplateResult {
  const { words, appearance } = model;
  const { script, game, movesLeft, isSolved } = puzzle;
  const count = script.moveLimit;
  const tools = toolsOf(model, puzzle);
  const comment = script.comments.get(0);
  const tick = html`<span class="solved" part="solved" role="img" aria-label=${words.say('solved')}
    >${icon(TICK)}</span
  >`;
  return html`${renderNews(model, puzzle, tools)}
    <div
      class="toolbar"
      part="toolbar"
      role="group"
      aria-label=${words.say('controls')}
      ?hidden=${!appearance.toolbar}
    >
      ${tools.map((tool) => renderTool(tool))}<slot name="toolbar"></slot>
    </div>
    <div class="status" part="status">
      <div class="status-line">
        <span class="game-name" part="goal"
          >${text(count ? words.say('winWithin', { count }) : words.say('winGame'))}</span
        >
        ${isSolved ? tick : nothing}
      </div>
      <div class="status-line">
        <span class="about" part="game-name">${text(words.game(game.position.ruleset))}</span>
        ${
          count
            ? html`<b part="moves-left" aria-live="polite"
                >${text(words.say('movesLeft', { count: movesLeft }))}</b
              >`
            : html`<span part="move-count"
                >${text(words.say('moveCount', { count: game.moveCount }))}</span
              >`
        }
      </div>
    </div>
    ${comment ? html`<p class="puzzle-comment" part="comment">${text(comment)}</p>` : nothing}`;
}
