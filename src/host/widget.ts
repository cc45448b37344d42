import type { LitElement, TemplateResult } from 'lit';
import { findRuleset } from '../games/catalog.js';
import { linkedCodeIn } from '../games/read-deal.js';
import { EchoGuard } from '../input/echo-guard.js';
import { FocusKeeper } from '../input/focus.js';
import { Hand } from '../input/hand.js';
import { KeyboardInput } from '../input/keyboard.js';
import { PointerInput } from '../input/pointer.js';
import type { Command } from '../session/commands.js';
import { isPlay, type GameEvent } from '../session/events.js';
import { Session } from '../session/session.js';
import { stateOf, type GameState, type Snapshot } from '../session/snapshot.js';
import { Actions } from '../view/actions.js';
import { renderBoard } from '../view/board/board.js';
import { DialogHost } from '../view/dialogs/dialog-host.js';
import type { ViewAccess, ViewModel } from '../view/model.js';
import { Sound } from '../view/speech/sound.js';
import { NoticePlacer } from '../view/notices/placer.js';
import { Motion } from '../view/table/motion.js';
import { TableView } from '../view/table/table.js';
import { ClockFace } from '../view/toolbar/clock-face.js';
import { ViewStore } from '../view/view-store.js';
import { Address } from './address.js';
import { browserEnvironment } from './environment.js';
import { isOn } from './flags.js';
import { Language } from './language.js';
import {
  copyProperties,
  readOptions,
  type Inputs,
  type Options,
  type Properties,
} from './options.js';
import { EventQueue } from './event-queue.js';
import { PageLife, pageScriptsHaveRun } from './page-life.js';
import { isFullScreen, pageServices } from './page-services.js';

type Host = LitElement & Properties;

/** Wires one element's session, view and input together. Data goes round once, through here. */
export class Widget {
  readonly actions: Actions;
  readonly #host: Host;
  readonly #session: Session;
  readonly #store: ViewStore;
  readonly #events: EventQueue;
  readonly #language: Language;
  readonly #life: PageLife;
  readonly #address: Address;
  readonly #table = new TableView();
  readonly #dialogs: DialogHost;
  readonly #clockFace: ClockFace;
  /** Those who react to the session's events, beyond drawing its snapshot. */
  readonly #followers: { follow(events: readonly GameEvent[]): void }[];

  /** Undefined until the element is first drawn or used. */
  #options?: Options;
  /** What the options were last read from. */
  #inputs?: Inputs;
  #catalogVersion = 0;
  /** The visitor's link names the deal only until the host names another. */
  #followsLink = true;
  #inDialog = false;
  #wasPlayed = false;

  constructor(host: Host) {
    const redraw = (): void => host.requestUpdate();
    const view: ViewAccess = { model: () => this.#model(), root: () => host.shadowRoot! };
    const whenOpen = (command: Command): unknown => this.#options && this.send(command);
    const environment = browserEnvironment(
      () => !isOn(host.noStorage),
      () => this.#address.otherPlaces(),
    );
    const catchUp = (): unknown => whenOpen({ type: 'catch-up' });
    const store = new ViewStore(redraw);
    this.#host = host;
    this.#store = store;
    this.#session = new Session(environment, (snapshot, events) => this.#follow(snapshot, events));
    this.actions = new Actions(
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
    this.#language = new Language(host, redraw);
    this.#life = new PageLife(host, {
      absence: (changes) => whenOpen({ type: 'absence', changes }),
      catchUp,
      catalogChanged: () => {
        this.#catalogVersion++;
        redraw();
      },
      fullScreenChanged: () => store.set({ fullScreen: isFullScreen(host) }),
      scriptsHaveRun: () => this.#options && this.#events.release(),
    });

    const dialogs = (this.#dialogs = new DialogHost(view, redraw));
    const motion = new Motion(view, this.#table.painter, dialogs);
    const sound = new Sound(() => this.#session.snapshot.preferences.sound);
    const guard = new EchoGuard(view, dialogs);
    const hand = new Hand(view, store, (run) => {
      motion.shake(run);
      sound.refuse();
    });
    const pointer = new PointerInput(view, hand, motion, guard);
    const keyboard = new KeyboardInput(view, store, hand, motion);
    this.#clockFace = new ClockFace(view);
    this.#followers = [pointer, motion, sound];
    const renderer = { hostUpdate: (): void => this.#beforeRender() };
    const inputs = [guard, pointer, new FocusKeeper(view, dialogs), keyboard];
    const outputs = [new NoticePlacer(view), motion, this.#clockFace, sound];
    for (const controller of [
      this.#address,
      this.#language,
      this.#life,
      renderer,
      dialogs,
      ...inputs,
      ...outputs,
    ]) {
      host.addController(controller);
    }
  }

  /** The session, in line with the options. It opens its first game when it is first asked for. */
  get session(): Session {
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
    const isDone = this.session.dispatch(command);
    this.#events.flush();
    return isDone;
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
    this.#store.speak();
  }

  render(): TemplateResult {
    return renderBoard(this.#model(), this.#table, this.#dialogs);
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

    if (['seed', 'day', 'daily', 'dailyText'].some(hasChanged)) this.#followsLink = false;
    const linksHere = this.#followsLink && isOn(host.dealLinks);
    const linkCode = linksHere ? linkedCodeIn(location.search) : undefined;
    const options = readOptions(inputs, linkCode);
    // A new function would make the table paint every card again.
    if (this.#options && !hasChanged('cardImages')) {
      options.appearance.cardImage = this.#options.appearance.cardImage;
    }
    this.#inputs = inputs;
    this.#options = options;
    this.#session.dispatch({ type: 'setup', setup: options.setup });
  }

  #follow(snapshot: Snapshot, events: readonly GameEvent[]): void {
    const host = this.#host;
    const happened = (type: GameEvent['type']): boolean =>
      events.some((event) => event.type === type);
    this.#wasPlayed ||= events.some(isPlay);
    if (happened('tick')) {
      if (host.hasUpdated) this.#clockFace.hostUpdated();
    } else {
      this.#store.follow(snapshot, events, this.#language.words);
      for (const follower of this.#followers) follower.follow(events);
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
    const isOtherVariant = ruleset && ruleset !== findRuleset(variant);
    const isOtherPause = !!pausedBy !== paused;
    if (isOtherVariant) this.#host.variant = ruleset.id;
    if (isOtherPause) this.#host.paused = !!pausedBy;
    if (isOtherVariant || isOtherPause) this.#applyOptions();
  }

  #model(): ViewModel {
    const session = this.#options ? this.#session : this.session;
    return {
      snapshot: session.snapshot,
      state: this.#store.state,
      words: this.#language.words,
      appearance: this.#options!.appearance,
      actions: this.actions,
      page: pageServices(this.#host, this.#options!.linkAddress, session),
    };
  }
}
