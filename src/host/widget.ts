import { unsafeCSS, type LitElement, type TemplateResult } from 'lit';
import { OnDemand } from '../engine/on-demand.js';
import { allGames, findGame, hasRules, moreFamilies } from '../games/catalog.js';
import { linkedCodeIn } from '../games/read-code.js';
import type { ModeSession } from '../modes/mode-session.js';
import type { Command } from '../session/commands.js';
import { isPlay, type GameEvent } from '../session/events.js';
import { Session } from '../session/session.js';
import { withoutGame } from '../session/setup.js';
import { stateOf, type GameState, type Snapshot } from '../session/snapshot.js';
import { Actions } from '../view/actions.js';
import { renderBoard, renderFrame, renderPlaceholder, type OwnBars } from '../view/board/board.js';
import { themeOf } from '../view/board/look.js';
import { spaceStyles } from '../view/board/space.js';
import type { BoardModel, ViewAccess } from '../view/model.js';
import { firstStyles } from '../view/styles.js';
import { spotTable } from '../view/table/spot-table.js';
import { TableView } from '../view/table/table.js';
import { ClockFace } from '../view/toolbar/clock-face.js';
import type { DialogName } from '../view/view-state.js';
import { ViewStore } from '../view/view-store.js';
import { Address } from './address.js';
import { ancestorsOf } from './ancestors.js';
import { Arrival } from './arrival.js';
import { browserEnvironment } from './environment.js';
import { isOn } from './flags.js';
import { InteractionStarter } from './interaction-starter.js';
import { Language } from './language.js';
import {
  copyProperties,
  readOptions,
  type Inputs,
  type Options,
  type Properties,
} from './options.js';
import { EventQueue } from './event-queue.js';
import { isFullScreen, PageLife, pageScriptsHaveRun } from './page-life.js';
import { PendingFiles } from './pending-files.js';
import { CodeFetcher } from './code-fetcher.js';
import { StyleSheets } from './style-sheets.js';

type Host = LitElement & Properties;

export const modes = new OnDemand<typeof ModeSession>();

const SPACE = unsafeCSS(spaceStyles);

/** Wires one element's session, view and input together. Data goes round once, through here. */
export class Widget {
  readonly files: PendingFiles;
  readonly #actions: Actions;
  readonly #host: Host;
  readonly #ownSession: Session;
  /** Stands in front of the session, once a position or a mode has been asked for. */
  #modes?: ModeSession;
  readonly #view: ViewAccess<BoardModel>;
  readonly #store: ViewStore;
  readonly #events: EventQueue;
  readonly #language: Language;
  readonly #life: PageLife;
  readonly #address: Address;
  readonly #table = new TableView();
  readonly #styles: StyleSheets;
  readonly #arrival: Arrival;
  readonly #starter: InteractionStarter;
  readonly #clockFace: ClockFace;
  readonly #fetcher: CodeFetcher;

  /** Undefined until the element is first drawn or used. */
  #options?: Options;
  /** What the options were last read from. */
  #inputs?: Inputs;
  #catalogVersion = 0;
  /** The visitor's link names the deal only until the host names another. */
  #followsLink = true;
  #inDialog = false;
  #wasPlayed = false;
  #isInSight = true;
  #hasBoard = false;
  #asksForBlend = false;

  constructor(host: Host, drawNow: () => void) {
    const redraw = (): void => host.requestUpdate();
    const view: ViewAccess<BoardModel> = {
      model: () => this.#model(),
      root: () => host.shadowRoot!,
      ancestors: () => ancestorsOf(host),
      isInSight: () => this.#isInSight,
      addStyles: (styles) => this.#styles.add(styles),
      load: (file, use, failed) => this.files.load(file, use, failed),
    };
    const whenOpen = (command: Command): unknown => this.#options && this.send(command);
    const environment = browserEnvironment(
      () => !isOn(host.noStorage),
      () => this.#address.otherPlaces(),
    );
    const catchUp = (): unknown => whenOpen({ type: 'catch-up' });
    const store = new ViewStore(redraw);
    this.#host = host;
    this.#view = view;
    this.#store = store;
    this.#ownSession = new Session(environment, (snapshot, events) =>
      this.#follow(snapshot, events),
    );
    this.files = new PendingFiles(redraw, (message) => this.#reportMissingFile(message));
    this.#fetcher = new CodeFetcher(view.load, store, (held) => {
      this.#catalogVersion++;
      for (const command of held) this.send(command);
    });
    this.#actions = new Actions(
      () => this.session.snapshot,
      store,
      (command) => this.send(command),
    );
    this.#events = new EventQueue({
      state: () => this.state,
      faults: () => this.#options!.faults,
      deliver: (name, detail) =>
        host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    });
    const wasPlayed = (): boolean => this.#wasPlayed;
    this.#address = new Address({ element: host, wasPlayed, renamed: redraw, catchUp });
    this.#language = new Language(host, view, store);
    this.#life = new PageLife(host, {
      absence: (changes) => {
        if ('outOfSight' in changes) this.#isInSight = !changes.outOfSight;
        whenOpen({ type: 'absence', changes });
      },
      catchUp,
      catalogChanged: () => {
        this.#catalogVersion++;
        redraw();
      },
      fullScreenChanged: () => store.set({ fullScreen: isFullScreen(host) }),
      scriptsHaveRun: () => this.#options && this.#events.release(),
    });

    this.#styles = new StyleSheets(host);
    this.#styles.add([SPACE]);
    this.#arrival = new Arrival({ element: host, redraw, drawNow });
    const namedAddress = (): string | undefined => this.#options!.linkAddress;
    const sources = { host, namedAddress, session: this.#ownSession };
    this.#starter = new InteractionStarter(sources, view, store, this.#table.painter);
    this.#clockFace = new ClockFace(view);
    for (const controller of [
      this.#styles,
      this.#address,
      this.#language,
      this.#life,
      this.#arrival,
      this.#starter,
      { hostUpdate: (): void => this.#beforeRender() },
      this.#clockFace,
    ]) {
      host.addController(controller);
    }
  }

  /** The session, in line with the options. It opens its first game when it is first asked for. */
  get session(): Session | ModeSession {
    const isFirstUse = !this.#options;
    this.#applyOptions();
    if (isFirstUse)
      this.#session.dispatch({ type: 'absence', changes: { away: this.#life.isAway } });
    return this.#session;
  }

  get state(): GameState {
    const { snapshot, elapsedMs } = this.session;
    return stateOf(snapshot, elapsedMs);
  }

  send(command: Command): boolean {
    const { session } = this;
    this.#starter.start();
    const isDone = this.#fetcher.attempt(command, () =>
      (command.type === 'watch' ? this.#withModes() : session).dispatch(command),
    );
    this.#events.flush();
    return isDone;
  }

  showDialog(name: DialogName): void {
    this.#arrival.arrive();
    this.#actions.open(name);
  }

  /** Lets held events go, unless a later script in the page may still want to listen. */
  releaseEvents(): void {
    if (pageScriptsHaveRun()) this.#events.release();
  }

  #beforeRender(): void {
    const { session } = this;
    this.#events.flush();
    const inDialog = !!this.#store.state.dialog;
    if (inDialog !== this.#inDialog) {
      this.#inDialog = inDialog;
      session.dispatch({ type: 'absence', changes: { inDialog } });
    }
    // The list of games has a picture of each, which is drawn from its rules.
    const listsGames = this.#store.state.dialog === 'games';
    if (listsGames && !session.snapshot.offered.every(hasRules)) this.#fetcher.fetch(moreFamilies);
    const { eager } = this.#options!.appearance;
    if (themeOf(this.#model()) === 'blend' && !this.#asksForBlend) this.#loadBlend();
    // A board in the wrong language or colours would be seen, and then replaced.
    if (this.#arrival.check(eager) && !this.files.areDueSoon) this.#hasBoard = true;
    if (this.#hasBoard) {
      this.#styles.add([firstStyles, ...(spotTable.loaded?.styles ?? [])]);
      if (session.snapshot.mode !== 'diagram') this.#starter.beforeBoard();
    }
    this.#store.speak();
  }

  render(): TemplateResult {
    const board = (own?: OwnBars): TemplateResult =>
      renderFrame(
        this.#hasBoard
          ? renderBoard(this.#model(), this.#table, this.#starter.interaction, own)
          : renderPlaceholder(this.#language.words.say('solitaire'), this.#arrival.arrive),
      );
    return this.#modes?.render(board, this.#hasBoard) ?? board();
  }

  get #session(): Session | ModeSession {
    return this.#modes ?? this.#ownSession;
  }

  #withModes(): ModeSession {
    return (this.#modes ??= new (modes.require())(this.#ownSession, this.#view, this.#host));
  }

  #loadBlend(): void {
    this.#asksForBlend = true;
    this.files.load(
      import('./blend/blend.js'),
      ({ Blend }) => this.#host.addController(new Blend(this.#view)),
      () => this.#store.offerRetry(() => this.#loadBlend()),
    );
  }

  #reportMissingFile(message: string): void {
    const { variant, seed } = this.state;
    this.#events.add([{ type: 'error', code: 'not-loaded', message, variant, seed }]);
    this.#events.flush();
  }

  /** Runs before a render or a read, so several properties that are set in a row deal once. */
  #applyOptions(): void {
    const host = this.#host;
    const last = this.#inputs;
    const inputs: Inputs = {
      ...copyProperties(host),
      dailyText: host.getAttribute('daily'),
      address: this.#address.name,
      lang: this.#language.tag,
      catalogVersion: this.#catalogVersion,
    };
    const hasChanged = (name: string): boolean =>
      !!last && !Object.is(inputs[name as keyof Inputs], last[name as keyof Inputs]);
    if (last && !Object.keys(inputs).some(hasChanged)) return;

    const namesDeal = ['seed', 'day', 'daily', 'dailyText'].some(hasChanged);
    if (namesDeal) this.#followsLink = false;
    if (namesDeal || ['variant', 'position'].some(hasChanged)) this.#fetcher.dropDeal();
    const linksHere = this.#followsLink && isOn(host.dealLinks);
    const linkCode = linksHere ? linkedCodeIn(location.search) : undefined;
    const options = readOptions(inputs, linkCode);
    // A new function would make the table paint every card again.
    if (this.#options && !hasChanged('cardImages')) {
      options.appearance.cardImage = this.#options.appearance.cardImage;
    }
    this.#inputs = inputs;
    this.#options = options;
    for (const code of options.awaits) this.#fetcher.fetch(code);
    const { setup } = options;
    const lacksModes = setup.written && !modes.loaded;
    if (lacksModes) this.#fetcher.fetch(modes);
    else if (setup.written) this.#withModes();
    this.#session.dispatch({ type: 'setup', setup: lacksModes ? withoutGame(setup) : setup });
  }

  #follow(snapshot: Snapshot, events: readonly GameEvent[]): void {
    const host = this.#host;
    const happened = (type: GameEvent['type']): boolean =>
      events.some((event) => event.type === type);
    if (snapshot.awaits) this.#fetcher.fetch(snapshot.awaits);
    this.#wasPlayed ||= events.some(isPlay);
    if (happened('tick')) {
      if (host.hasUpdated) this.#clockFace.hostUpdated();
    } else {
      this.#store.follow(snapshot, events);
      this.#starter.interaction?.follow(events);
    }
    this.#events.add(events);
    this.#reflect(snapshot);
    if (happened('stored')) this.#life.tellNeighbours();
    // A command sends its events before it returns. Others wait, so that no read calls a listener.
    queueMicrotask(() => this.#events.flush());
  }

  /** `variant` and `paused` follow along when the player or a method changes them. */
  #reflect({ ruleset, pausedBy }: Snapshot): void {
    const { variant, paused } = this.#options!.setup;
    const isOtherVariant = ruleset && ruleset !== findGame(variant);
    const isOtherPause = !!pausedBy !== paused;
    if (isOtherVariant) this.#host.variant = ruleset.id;
    if (isOtherPause) this.#host.paused = !!pausedBy;
    if (isOtherVariant || isOtherPause) this.#applyOptions();
  }

  #model(): BoardModel {
    const { snapshot } = this.#options ? this.#session : this.session;
    return {
      snapshot: this.#starter.interaction?.shown(snapshot) ?? snapshot,
      state: this.#store.state,
      words: this.#language.words,
      appearance: this.#options!.appearance,
      actions: this.#actions,
      knownGames: allGames,
    };
  }
}
