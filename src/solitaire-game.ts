import { LitElement, type TemplateResult } from 'lit';
import type { Card } from './engine/cards.js';
import { demand, quote } from './engine/checks.js';
import { toLayout, type Layout } from './engine/layout.js';
import type { GameRecord } from './engine/record.js';
import type { Move } from './engine/ruleset.js';
import type { SolitaireEventMap } from './events.js';
import { DEFAULT_VARIANT, defineVariant } from './games/catalog.js';
import type { ExtendedRules, Rules } from './games/rules.js';
import { flag, flagOrAddress, optionalFlag } from './host/flags.js';
import { Widget } from './host/widget.js';
import type { Hint } from './session/advice/advice.js';
import type { Command } from './session/commands.js';
import type { GameState } from './session/snapshot.js';
import type { PlayerData } from './storage/backup.js';
import type { Statistics } from './storage/statistics.js';
import type { Theme } from './view/board/theme-names.js';
import type { SolitaireText } from './view/text/check-text.js';
import { defineText } from './view/text/languages.js';
import { NAMED_DIALOGS } from './view/view-state.js';

/**
 * A game of patience.
 *
 * @tag solitaire-game
 *
 * @fires {SolitaireEventMap['deal']} deal - A game starts or is resumed. Detail: `resumed`, and `day`, which is null unless it is a daily deal.
 * @fires {SolitaireEventMap['move']} move - A move is made. Detail: `from`, `to`, `count`, `with` for a pair, `cards`, `moveCount`, and `cause`: `player`, `script`, `redo`, `auto-play`, `auto-finish` or `show-me`.
 * @fires {SolitaireEventMap['undo']} undo - A move is taken back. Detail: `from`, `to`, `count`, `with` and `cards` of that move, and `moveCount`.
 * @fires {SolitaireEventMap['win']} win - Once per game, after its last `move`. A diagram and a replay never fire it. Detail: `mode`, `moveCount`, `elapsedMs`, `undoCount`, `hintCount`, `score`, `day`, `record`, and `assisted`, which is true if "Show me" has been used on this deal.
 * @fires {SolitaireEventMap['stuck']} stuck - No sequence of moves makes progress. Detail: `moveCount`.
 * @fires {SolitaireEventMap['state-change']} state-change - A field of `state` other than the time has changed, or the running clock has reached another second. Detail: `state`.
 * @fires {SolitaireEventMap['game-error']} game-error - Something is wrong, and the game goes on as well as it can. Detail: `message`, which names the cause, and `code`.
 *
 * @slot toolbar - Added at the end of the toolbar.
 * @slot win - Replaces the heading of the win panel.
 * @slot win-actions - Added beside the win panel's buttons.
 *
 * @csspart board - The whole surface.
 * @csspart toolbar - The row of tools.
 * @csspart button - Every button.
 * @csspart tool - A button of the toolbar, or its twin in the menu, with its name: `new`, `restart`, `undo`, `redo`, `hint`, `pause`, `full-screen`, `rules` or `menu`, and in a puzzle `retry` or `solution`.
 * @csspart pick - The option in the menu that makes a tap pick a card up.
 * @csspart primary - The button that a player most likely wants.
 * @csspart icon - The picture on a button or on the empty stock.
 * @csspart status - The game's name and its figures.
 * @csspart game-name - The name of the game.
 * @csspart deal-day - The day of a daily deal.
 * @csspart deal-number - The number of a FreeCell deal.
 * @csspart redeals - The redeals that are left, unless they are unlimited.
 * @csspart move-count - The number of moves.
 * @csspart score - The score, where it is shown.
 * @csspart clock - The time played.
 * @csspart stock-count - The number of cards left in the stock.
 * @csspart draw - The button that turns Pyramid's stock.
 * @csspart run-count - The number of cards played in a row, in TriPeaks and Golf.
 * @csspart waste-count - The button that counts the waste's cards and shows them all, in a game with no redeal.
 * @csspart column-handle - The button that opens out a column which is too long for the table.
 * @csspart message - A hint, a refusal or an error.
 * @csspart notice - The panel that says a game is stuck or lost, or how a puzzle has ended.
 * @csspart tip - The panel that points to the rules, offers an earlier game, or says that a link or storage has failed.
 * @csspart paused - What lies over the table during a pause.
 * @csspart dialog - Any dialog, with its name: `rules-dialog`, `menu-dialog`, `games-dialog`, `waste-dialog`, `calendar-dialog`, `win-dialog` or `question-dialog`.
 * @csspart backdrop - What lies between a dialog and the table.
 * @csspart title - A dialog's heading.
 * @csspart input - A text field.
 * @csspart checkbox - A checkbox in the menu.
 * @csspart select - A list of choices in the menu.
 * @csspart day - A day in the calendar. One whose deal was won is also `day-won`, and `day-late` if that was too late for a streak.
 * @csspart rules-picture - The picture of the table in the rules.
 * @csspart diagram - The picture of a diagram. Its cards, piles and arrow have their usual parts.
 * @csspart pile-label - The sign that names a pile of a diagram.
 * @csspart comment - A writer's comment, in a diagram, a replay or a puzzle.
 * @csspart replay-button - A button that steps through a replay, with its name: `first`, `previous`, `play`, `next` or `last`.
 * @csspart slider - A replay's slider.
 * @csspart move-list - A replay's list of moves.
 * @csspart goal - What a puzzle asks for.
 * @csspart moves-left - The moves that a puzzle still allows.
 * @csspart solved - The tick of a puzzle that has been solved.
 * @csspart tray - What a group of piles lies in: `home-tray` for the foundations, and `reserve-tray` for the stock, waste or cells.
 * @csspart pile - A pile's outline, with its kind and its id, such as `tableau-0`.
 * @csspart stock - The stock's outline.
 * @csspart waste - The waste's outline.
 * @csspart cell - A cell's outline.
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
 * @csspart card-art - A card's pips or portrait, with the names of its suit and rank.
 * @csspart card-image - A picture from `card-images`.
 * @csspart covered - A card of Pyramid or TriPeaks that others lie over, and its place.
 * @csspart selected - A card that has been picked up.
 * @csspart dragging - A card being dragged.
 * @csspart hinted - The cards of a hint, and the place that they go.
 * @csspart arrow - The arrow that shows a move, with its kind: `hint-move`, `losing-move` or `better-move`. It takes its `color`.
 * @csspart sign - The cross or the tick of a `losing-move` or a `better-move`, on its arrow and in the notice.
 * @csspart drop-target - A pile that would take the cards in hand, and its last card.
 *
 * @cssprop --solitaire-table - The table: any `background`.
 * @cssprop --solitaire-table-radius - The corners of the table.
 * @cssprop --solitaire-text - Text, icons and pile outlines on the table.
 * @cssprop --solitaire-font - The font family.
 * @cssprop --solitaire-accent - Highlights and main buttons.
 * @cssprop --solitaire-accent-text - Text on the accent colour.
 * @cssprop --solitaire-trim - The foundations' tray, and the rim of the cards in it.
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
  static override properties = {
    variant: { reflect: true, useDefault: true },
    seed: { reflect: true, useDefault: true },
    // Reflecting the default would wipe out a date in the attribute.
    daily: { reflect: true, useDefault: true, converter: flag },
    day: { reflect: true, useDefault: true },
    timeZone: { reflect: true, useDefault: true, attribute: 'time-zone' },
    winnable: { reflect: true, converter: flag },
    difficulty: { reflect: true, useDefault: true },
    games: { reflect: true, useDefault: true },
    dealLinks: { reflect: true, converter: flagOrAddress, attribute: 'deal-links' },
    theme: { reflect: true, useDefault: true },
    themes: { reflect: true, useDefault: true },
    cardImages: { attribute: 'card-images' },
    fourColor: { reflect: true, converter: flag, attribute: 'four-color' },
    showScore: { reflect: true, converter: optionalFlag, attribute: 'show-score' },
    autoPlay: { reflect: true, converter: flag, attribute: 'auto-play' },
    hints: { reflect: true, useDefault: true },
    disable: { reflect: true, useDefault: true },
    paused: { reflect: true, converter: flag },
    noToolbar: { reflect: true, converter: flag, attribute: 'no-toolbar' },
    noStorage: { reflect: true, converter: flag, attribute: 'no-storage' },
    storageKey: { reflect: true, useDefault: true, attribute: 'storage-key' },
    loading: { reflect: true, useDefault: true },
    mode: { reflect: true, useDefault: true },
    position: {},
    moves: {},
    moveLimit: { attribute: 'move-limit' },
    mark: {},
  };

  /** Adds a game of your own. Throws, naming the cause, if its rules cannot work. */
  static defineVariant(id: string, rules: Rules | ExtendedRules): void {
    defineVariant(id, rules);
  }

  /** Adds a language, or replaces some of one's phrases. What it leaves out stays English. */
  static defineText(language: string, text: SolitaireText): void {
    defineText(language, text);
  }

  /** A game's id or display name. It follows along when the player or `load()` changes the game. */
  variant: string = DEFAULT_VARIANT;

  /** Names the deal. Spaces and letter case matter. Without it, the deal is random. */
  seed: string | number | null = null;

  /** Today's deal, which is always winnable. A date written here means the same as `day`. `seed` outranks it. */
  daily: boolean = false;

  /** The daily deal of that date, written as `YYYY-MM-DD`. `seed` outranks it. */
  day: string | null = null;

  /** The IANA zone whose midnight turns the daily deal. Without it, the visitor's own does. */
  timeZone: string | null = null;

  /** Random deals are ones that the solver has won, until the player chooses otherwise. */
  winnable: boolean = false;

  /** Random deals are winnable ones of this tier, until the player chooses otherwise. */
  difficulty: 'easy' | 'medium' | 'hard' | null = null;

  /** The games that the menu offers: ids or names with commas between, or `all`. */
  games: string = '';

  /** Sharing gives a link with `?solitaire=CODE`, and such a link opens its deal. Links go to the address written here, or else to the page's canonical link, or else to its path. */
  dealLinks: boolean | string = false;

  /** A built-in look: `felt`, `paper`, `midnight` or `blend`. */
  theme: Theme = 'felt';

  /** The looks that the player may choose among in the menu, with a choice of backs: names, or `all`. */
  themes: string = '';

  /** Your own faces: an address with `{rank}` and `{suit}` in it, or a function from a card to an address. */
  cardImages: string | ((card: Card) => string | null | undefined) | null = null;

  /** A colour for each suit, until the player chooses otherwise. */
  fourColor: boolean = false;

  /** Shows the score, or as `false` hides it, until the player chooses otherwise. Without it, only Klondike, Spider, Pyramid, TriPeaks and Golf show one. */
  showScore: boolean | null = null;

  /** Cards that can never be needed again go home by themselves, until the player chooses otherwise. */
  autoPlay: boolean = false;

  /** `fair` gives hints only from cards that the player has seen, and removes all else that looks at hidden cards. */
  hints: 'solver' | 'fair' = 'solver';

  /** What the player may not use: any of `hint`, `show-me`, `undo`, `new` and `restart`. Methods still work. */
  disable: string = '';

  /** Stops the clock and the player's input, and hides the cards. It follows the player's own pause. */
  paused: boolean = false;

  /** Leaves out the toolbar, for a host with controls of its own. */
  noToolbar: boolean = false;

  /** Nothing is read from or written to storage. */
  noStorage: boolean = false;

  /** Names this element, so that it shows the same game on whichever page of the site it appears. */
  storageKey: string | null = null;

  /** `lazy` draws no cards until the game is within about a screen of view, is focused or is printed. `eager` draws them at once. */
  loading: 'lazy' | 'eager' = 'lazy';

  /** `play` plays on from `position` and `moves`. `diagram` shows the position after `moves`, `replay` steps through them, and `puzzle` asks for a win, with `moves` as its solution. */
  mode: 'play' | 'diagram' | 'replay' | 'puzzle' = 'play';

  /** A position as text. It outranks `seed`, `day` and `daily`. */
  position: string | null = null;

  /** Moves as text, from `position` or from the deal. */
  moves: string | null = null;

  /** The most moves that a puzzle allows. */
  moveLimit: number | string | null = null;

  /** A move, as text, that a diagram draws as an arrow. Without it, the last of `moves` is marked. */
  mark: string | null = null;

  readonly #wiring = new Widget(this, () => this.performUpdate());

  /** The current position, as a snapshot. Its piles are empty while there is no game. */
  get layout(): Layout {
    const { game, variant } = this.#widget.session.snapshot;
    if (game) return toLayout(game.position);
    return { variant, stock: [], waste: [], foundations: [], tableau: [] };
  }

  /** How the game stands, as a snapshot: all that a header of your own needs. */
  get state(): GameState {
    return this.#widget.state;
  }

  /** Gives up the game on the table, and deals the given seed or a random deal. */
  newGame(seed?: string | number): void {
    this.#deal({ type: 'new-game', seed });
  }

  /** Gives up the game on the table, and starts the same deal again. */
  restart(): void {
    this.#deal({ type: 'restart' });
  }

  /** Makes a move if it is legal, and returns whether it was. */
  move(move: Move): boolean {
    return this.#widget.send({ type: 'move', move, cause: 'script' });
  }

  /** Takes back a move with the cards that followed it home, or a whole auto-finish. Returns whether there was one. */
  undo(): boolean {
    return this.#widget.send({ type: 'undo' });
  }

  /** Makes again what `undo()` took back. Returns whether there was anything. */
  redo(): boolean {
    return this.#widget.send({ type: 'redo' });
  }

  /** Starts the auto-finish if it is certain to complete, and returns whether it did. */
  finish(): boolean {
    return this.#widget.send({ type: 'finish' });
  }

  /** Shows a hint. `move` is the fair player's when the verdict is `unknown`, and null when there is none. */
  hint(): Promise<Hint> {
    return new Promise((reply) => this.#widget.send({ type: 'hint', reply }));
  }

  /** Opens one of the game's dialogs, for a host with controls of its own. */
  showDialog(name: 'rules' | 'menu' | 'waste' | 'calendar'): void {
    demand(NAMED_DIALOGS.includes(name), `There is no dialog ${quote(name)}.`);
    this.#widget.showDialog(name);
  }

  /** The record of the current game. Throws while there is no game. */
  save(): GameRecord {
    const { record, snapshot } = this.#widget.session;
    demand(record, `There is no game of ${quote(snapshot.variant)} to save.`);
    return record;
  }

  /** Plays on from a record, a layout, a `win` event's detail, JSON text of one, or a position or game in the notation. Bad input throws, and leaves the game as it was. */
  load(recordOrLayout: GameRecord | Layout | { record: GameRecord } | string): void {
    this.#deal({ type: 'load', input: recordOrLayout });
  }

  /** The player's results in a game, by default the one on the table. */
  statistics(variant?: string): Statistics {
    return this.#widget.session.statistics(variant ?? undefined);
  }

  /** All of this visitor's saves, results and preferences, as plain JSON. */
  exportData(): PlayerData {
    return this.#widget.session.exportData();
  }

  /** Merges in what `exportData()` gave, or its JSON text. Importing twice counts nothing twice. Bad data throws, and changes nothing. */
  importData(data: PlayerData | string): void {
    this.#widget.send({ type: 'import', data });
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // A new date in `daily` leaves its property as it was.
    if (name === 'daily' && old !== value) this.requestUpdate();
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return this.#wiring.files.done?.then(() => this.getUpdateComplete()) ?? isComplete;
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#wiring.render();
  }

  get #widget(): Widget {
    // Lit holds back properties set before the element was defined until its first update.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    return this.#wiring;
  }

  #deal(command: Command): void {
    this.#widget.send(command);
    this.#widget.releaseEvents();
  }
}

// React leaves out an attribute whose value is `false`, unless there is a property of that name.
Object.defineProperty(SolitaireGame.prototype, 'show-score', {
  get(this: SolitaireGame) {
    return this.showScore;
  },
  set(this: SolitaireGame, value?: boolean | string | null) {
    this.showScore = typeof value === 'string' ? flag.fromAttribute(value) : (value ?? null);
  },
});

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
