import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { demand, quote } from './engine/checks.js';
import { toLayout, type Layout } from './engine/layout.js';
import type { Move } from './engine/ruleset.js';
import type { GameRecord } from './engine/record.js';
import type { Rules } from './games/stock-and-waste/rules.js';
import { DEFAULT_VARIANT, defineVariant, findRuleset } from './games/catalog.js';
import type { SolitaireEventMap } from './events.js';
import type { Hint } from './game/adviser.js';
import { Outbox } from './game/outbox.js';
import { Play } from './game/play.js';
import { offeredGames, themeOf } from './host/attributes.js';
import { Language } from './host/language.js';
import { Presence } from './host/presence.js';
import { SaveSlot } from './host/save-slot.js';
import { browserSurroundings } from './host/surroundings.js';
import { Hand } from './input/hand.js';
import { KeyboardInput } from './input/keyboard.js';
import { PointerInput } from './input/pointer.js';
import { renderBoard } from './view/board/board.js';
import { FocusKeeper } from './input/focus.js';
import { Motion } from './view/table/motion.js';
import { Narrator } from './view/speech/narrator.js';
import { Screen } from './view/screen.js';
import { Sound } from './view/speech/sound.js';
import { ClockHand } from './view/toolbar/status.js';
import { styles } from './view/styles.js';
import { THEMES, type Theme } from './view/board/themes.js';
import { Table } from './view/table/table.js';
import type { SolitaireText } from './view/text/english.js';
import { defineText } from './view/text/languages.js';

/**
 * A game of patience.
 *
 * @tag solitaire-game
 *
 * @fires {SolitaireEventMap['deal']} deal - A game starts or is resumed. Detail: `resumed`.
 * @fires {SolitaireEventMap['move']} move - A move is made. Detail: `from`, `to`, `count`, `cards`, `moveCount`, and `cause`: `player`, `script`, `redo`, `auto-finish` or `show-me`.
 * @fires {SolitaireEventMap['undo']} undo - A move is taken back. Detail: `from`, `to`, `count` and `cards` of that move, and `moveCount`.
 * @fires {SolitaireEventMap['win']} win - Once per game, after its last `move`. Detail: `moveCount`, `elapsedMs`, `undoCount`, `hintCount`, `record`, and `assisted`, true if "Show me" made any move.
 * @fires {SolitaireEventMap['stuck']} stuck - No sequence of moves makes progress. Detail: `moveCount`.
 * @fires {SolitaireEventMap['game-error']} game-error - A bad attribute or an unreadable save. Detail: `message`, and `code`: `unknown-variant`, `unknown-theme`, `bad-seed`, `no-winnable-deal` or `unreadable-save`.
 *
 * @slot toolbar - Added at the end of the toolbar.
 * @slot win - Replaces the heading of the win panel.
 *
 * @csspart board - The whole surface.
 * @csspart toolbar - The row of tools.
 * @csspart button - Every button.
 * @csspart tool - A toolbar button, with its name: `new`, `restart`, `undo`, `redo`, `hint`, `pick`, `rules` or `menu`.
 * @csspart primary - The button that a player most likely wants.
 * @csspart icon - The picture on a button or on the empty stock.
 * @csspart status - The line with the redeals, the move count and the clock.
 * @csspart move-count - The number of moves.
 * @csspart clock - The time played.
 * @csspart stock-count - The number of cards left in the stock.
 * @csspart message - A hint, a refusal or an error.
 * @csspart notice - The panel that says a game is stuck or lost.
 * @csspart dialog - Any dialog, with its name: `rules-dialog`, `menu-dialog`, `waste-dialog`, `win-dialog` or `question-dialog`.
 * @csspart backdrop - What lies between a dialog and the table.
 * @csspart title - A dialog's heading.
 * @csspart input - A text field in the menu.
 * @csspart checkbox - A checkbox in the menu.
 * @csspart pile - A pile's outline, with its kind and its id, such as `tableau-0`.
 * @csspart stock - The stock's outline.
 * @csspart waste - The waste's outline.
 * @csspart foundation - A foundation's outline.
 * @csspart tableau - A column's outline.
 * @csspart card - Any card. One that is face up also has its rank: `rank-a`, `rank-2` … `rank-10`, `rank-j`, `rank-q` or `rank-k`.
 * @csspart face-down - A card showing its back.
 * @csspart face-up - A card showing its face.
 * @csspart clubs - A face-up club.
 * @csspart diamonds - A face-up diamond.
 * @csspart hearts - A face-up heart.
 * @csspart spades - A face-up spade.
 * @csspart red - A face-up diamond or heart.
 * @csspart black - A face-up club or spade.
 * @csspart card-rank - The rank in a card's corner.
 * @csspart card-suit - The suit in a card's corner.
 * @csspart card-art - A card's pips or portrait.
 * @csspart selected - A card that has been picked up.
 * @csspart dragging - A card being dragged.
 * @csspart hinted - The cards of a hint, and the place that they go.
 * @csspart drop-target - A pile that would take the cards in hand, and its last card.
 *
 * @cssprop --solitaire-table - The table: any `background`.
 * @cssprop --solitaire-table-radius - The corners of the table.
 * @cssprop --solitaire-text - Text, icons and pile outlines on the table.
 * @cssprop --solitaire-font - The font family.
 * @cssprop --solitaire-accent - Highlights and main buttons.
 * @cssprop --solitaire-accent-text - Text on the accent colour.
 * @cssprop --solitaire-panel - The background of dialogs and messages.
 * @cssprop --solitaire-panel-text - Text in dialogs and messages.
 * @cssprop --solitaire-card-face - The colour of a card's face, and of the border of its back.
 * @cssprop --solitaire-card-back - A card's back: a colour, a gradient or a `url()`.
 * @cssprop --solitaire-card-back-pattern - The tile drawn over a plain back: an image, or `none`.
 * @cssprop --solitaire-card-edge - The hairline around a card.
 * @cssprop --solitaire-radius - The corners of cards and piles.
 * @cssprop --solitaire-red - Diamonds and hearts.
 * @cssprop --solitaire-black - Clubs and spades.
 * @cssprop --solitaire-clubs - Clubs alone.
 * @cssprop --solitaire-diamonds - Diamonds alone.
 * @cssprop --solitaire-hearts - Hearts alone.
 * @cssprop --solitaire-spades - Spades alone.
 */
export class SolitaireGame extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = {
    variant: { reflect: true, useDefault: true },
    seed: { reflect: true, useDefault: true },
    games: { reflect: true, useDefault: true },
    theme: { reflect: true, useDefault: true },
    storageKey: { reflect: true, useDefault: true, attribute: 'storage-key' },
    daily: { reflect: true, type: Boolean },
    winnable: { reflect: true, type: Boolean },
    fourColor: { reflect: true, type: Boolean, attribute: 'four-color' },
    noToolbar: { reflect: true, type: Boolean, attribute: 'no-toolbar' },
    noStorage: { reflect: true, type: Boolean, attribute: 'no-storage' },
  };

  /** Adds a game of your own. Throws, naming the cause, if its rules cannot work. */
  static defineVariant(id: string, rules: Rules): void {
    defineVariant(id, rules);
  }

  /** Adds a language, or replaces some of one's phrases. What it leaves out stays English. */
  static defineText(language: string, text: Partial<SolitaireText>): void {
    defineText(language, text);
  }

  /** A game's id or display name. It follows along when the player or `load()` changes the game. */
  variant: string = DEFAULT_VARIANT;

  /** Names the deal, in up to 256 characters. Without it, the deal is random. */
  seed: string | number | null = null;

  /** Today's deal, by the visitor's calendar; always winnable. `seed` outranks it. */
  daily: boolean = false;

  /** Random deals are ones that the solver has won, until the player chooses otherwise. */
  winnable: boolean = false;

  /** The games that the menu offers: ids or names with commas between, or `all`. */
  games: string = '';

  /** A built-in look: `felt`, `paper`, `midnight` or `blend`. */
  theme: Theme = 'felt';

  /** A colour for each suit, until the player chooses otherwise. */
  fourColor: boolean = false;

  /** Leaves out the toolbar, for a host with controls of its own. */
  noToolbar: boolean = false;

  /** Nothing is read from or written to storage. */
  noStorage: boolean = false;

  /** Names this element's saved game, on whichever page of the site it appears. */
  storageKey: string | null = null;

  readonly #redraw = (): void => this.requestUpdate();
  readonly #outbox = new Outbox((name, detail) =>
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
  );
  readonly #play = new Play(
    browserSurroundings(() => !this.noStorage),
    this.#outbox,
    this.#redraw,
  );
  readonly #screen = new Screen(this.#play, this.#redraw);
  readonly #narrator = new Narrator(this.#screen);
  readonly #table = new Table(this.#screen);
  readonly #presence = new Presence(this.#play, this.#outbox, this.#redraw);
  readonly #slot = new SaveSlot();

  constructor() {
    super();
    const screen = this.#screen;
    const narrator = this.#narrator;
    const root = (): ShadowRoot => this.shadowRoot!;
    const hand = new Hand(screen, narrator);
    const motion = new Motion(screen, root);
    const controllers = [
      new Language(this, screen),
      this.#presence,
      narrator,
      new PointerInput(screen, root, hand, motion),
      new KeyboardInput(screen, root, hand, narrator, motion),
      motion,
      new ClockHand(screen, root),
      new FocusKeeper(screen, root),
      new Sound(screen),
    ];
    for (const controller of controllers) this.addController(controller);

    const { session } = this.#play;
    session.observers.add(({ type }) => {
      const switched = type === 'deal' && findRuleset(this.#variantName) !== session.game!.variant;
      if (switched) this.variant = session.variantName;
    });
  }

  /** The current position, as a snapshot. Its piles are empty while there is no game. */
  get layout(): Layout {
    const { game, variantName } = this.#current().session;
    if (game) return toLayout(game.position);
    return { variant: variantName, stock: [], waste: [], foundations: [], tableau: [] };
  }

  /** Deals the given seed, or a random deal. */
  newGame(seed?: string | number): void {
    this.#current().dealer.newGame(seed);
    this.#presence.releaseEvents();
  }

  /** Starts the same deal again. */
  restart(): void {
    this.#current().dealer.restart();
    this.#presence.releaseEvents();
  }

  /** Makes a move if it is legal, and returns whether it was. */
  move(move: Move): boolean {
    return this.#current().session.move(move, 'script');
  }

  /** Takes back a move, or a whole auto-finish. Returns whether there was one. */
  undo(): boolean {
    return this.#current().session.undo();
  }

  /** Makes again what `undo()` took back. Returns whether there was anything. */
  redo(): boolean {
    return this.#current().session.redo();
  }

  /** Starts the auto-finish if it is certain to complete, and returns whether it did. */
  finish(): boolean {
    return this.#current().finish();
  }

  /** Shows a hint. `move` is a guess when the verdict is `unknown`, and null when there is none. */
  hint(): Promise<Hint> {
    return this.#current().adviser.ask();
  }

  /** Opens one of the game's dialogs, for a host with controls of its own. */
  showDialog(name: 'rules' | 'menu' | 'waste'): void {
    demand(['rules', 'menu', 'waste'].includes(name), `There is no dialog ${quote(name)}.`);
    this.#current();
    this.#screen.open(name);
  }

  /** The record of the current game. Throws while there is no game. */
  save(): GameRecord {
    const { game, variantName } = this.#current().session;
    demand(game, `There is no game of ${quote(variantName)} to save.`);
    return game.toRecord();
  }

  /** Plays on from a record or a layout. Bad input throws, and leaves the game as it was. */
  load(recordOrLayout: GameRecord | Layout): void {
    this.#current().dealer.load(recordOrLayout);
    this.#presence.releaseEvents();
  }

  /** @internal */
  override connectedCallback(): void {
    this.#slot.claim(this.id);
    super.connectedCallback();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#slot.release();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const { session } = this.#followProperties();
    if (changed.has('noStorage')) session.preferences.refresh();
    if (changed.has('theme') && !themeOf(this.theme)) {
      const known = THEMES.join(', ');
      session.fail(
        'unknown-theme',
        `Unknown theme ${quote(this.theme)}. The known ones are ${known}.`,
      );
    }
  }

  /** @internal */
  protected override render(): TemplateResult {
    return renderBoard(this.#screen, this.#narrator, this.#table, {
      theme: themeOf(this.theme) ?? THEMES[0],
      toolbar: !this.noToolbar,
      choice: { offered: offeredGames(this.games), choose: (id) => (this.variant = id) },
    });
  }

  get #variantName(): string {
    return `${this.variant ?? ''}`.trim() || DEFAULT_VARIANT;
  }

  #current(): Play {
    // Lit holds back properties set before the element was defined until its first update.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    return this.#followProperties();
  }

  /** The game, brought into line with the properties. Several set in a row deal only once. */
  #followProperties(): Play {
    const { variant, seed, daily, winnable, fourColor, storageKey } = this;
    this.#play.session.preferences.defaults = { winnable, fourColor };
    this.#play.dealer.follow({
      variant: this.#variantName,
      seed,
      daily,
      winnable,
      games: offeredGames(this.games).map(({ id }) => id),
      slot: storageKey ? `key:${storageKey}` : this.#slot.name,
    });
    // A listener that heard the deal may have asked for another.
    const settled = variant === this.variant && Object.is(seed, this.seed) && daily === this.daily;
    return settled ? this.#play : this.#followProperties();
  }
}

export interface SolitaireGame {
  addEventListener<Name extends keyof SolitaireEventMap>(
    type: Name,
    listener: (this: SolitaireGame, event: SolitaireEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: SolitaireGame, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Name extends keyof SolitaireEventMap>(
    type: Name,
    listener: (this: SolitaireGame, event: SolitaireEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: SolitaireGame, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'solitaire-game': SolitaireGame;
  }
}
