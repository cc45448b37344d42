import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Advice } from '../../game/adviser.js';
import type { Change } from '../../game/session.js';
import type { Screen } from '../screen.js';
import { describeAdvice, describeMove, describeUndo } from './narration.js';

const TOAST_MS = 2000;
const TOAST_MS_PER_LETTER = 45;
/** A script may make hundreds of moves at once; only the last few are worth hearing. */
const MOST_SENTENCES = 4;

/** Tells the player what is going on: aloud through a live region, and in passing on the table. */
export class Narrator implements ReactiveController {
  /** The message now showing on the table. */
  toast = '';
  readonly #screen: Screen;
  #unspoken: string[] = [];
  #spoken = '';
  #toastTimer?: ReturnType<typeof setTimeout>;
  #hasDealt = false;
  #known: { advice?: Advice; stuck?: boolean; canFinish?: boolean } = {};

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.play.session.observers.add((change) => this.#follow(change));
  }

  /** For screen readers only. */
  announce(sentence: string): void {
    this.#unspoken = [...this.#unspoken, sentence].slice(-MOST_SENTENCES);
    this.#screen.redraw();
  }

  /** For everyone. */
  tell(sentence: string): void {
    this.announce(sentence);
    this.clearToast();
    this.toast = sentence;
    const readingMs = TOAST_MS + sentence.length * TOAST_MS_PER_LETTER;
    this.#toastTimer = setTimeout(() => this.clearToast(), readingMs);
  }

  clearToast(): void {
    clearTimeout(this.#toastTimer);
    this.toast = '';
    this.#screen.redraw();
  }

  hostUpdate(): void {
    this.#noticeFindings();
    if (!this.#unspoken.length) return;
    const text = this.#unspoken.splice(0).join(' ');
    // A live region stays silent unless its text changes.
    this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
  }

  render(): TemplateResult {
    return html`<div class="unseen" role="status" aria-live="polite">${this.#spoken}</div>`;
  }

  #noticeFindings(): void {
    const { words, play } = this.#screen;
    const { advice } = play.adviser;
    const { stuck } = play.lookout;
    const canFinish = !!play.lookout.finishingMoves;
    if (advice && advice !== this.#known.advice) {
      const sentence = describeAdvice(words, play.session.game!, advice);
      if (advice.wayBack) this.announce(sentence);
      else this.tell(sentence);
    }
    if (stuck && !this.#known.stuck) this.announce(words.say('stuck'));
    if (canFinish && !this.#known.canFinish) this.announce(words.say('canFinish'));
    this.#known = { advice, stuck, canFinish };
  }

  #follow(change: Change): void {
    const { words, play } = this.#screen;
    const { game } = play.session;
    this.clearToast();
    if (!game) return;
    if (change.type === 'move') {
      this.announce(describeMove(words, change.move, change.before, change.after));
    } else if (change.type === 'undo') {
      this.announce(describeUndo(words, change.move, game.position));
    } else if (change.type === 'win') {
      this.announce(words.say(game.assisted ? 'shown' : 'won'));
    } else if (change.type === 'deal') {
      this.#unspoken = [];
      // The first deal comes with the page, which the visitor may be reading.
      const name = words.game(game.variant);
      if (this.#hasDealt)
        this.announce(words.say(change.resumed ? 'resumed' : 'dealt', { game: name }));
      this.#hasDealt = true;
    }
  }
}
