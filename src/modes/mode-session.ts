import type { LitElement, TemplateResult } from 'lit';
import { demand } from '../engine/checks.js';
import type { GameRecord } from '../engine/record.js';
import { numberFrom } from '../engine/seed.js';
import { findGame, findRuleset, hasRules, moreFamilies } from '../games/catalog.js';
import { recordOfWritten } from '../games/notation/whole-game.js';
import type { Command } from '../session/commands.js';
import { dateIn } from '../session/dealing/daily.js';
import { changesTable, type GameEvent, type SessionEvent } from '../session/events.js';
import { recordOf, scoreSoFar } from '../session/play/game.js';
import type { Listener, Session } from '../session/session.js';
import { withoutGame, type Setup } from '../session/setup.js';
import type { Snapshot } from '../session/snapshot.js';
import type { PlayerData } from '../storage/backup.js';
import type { Statistics } from '../storage/statistics.js';
import type { BoardModel, ViewAccess } from '../view/model.js';
import { firstStyles } from '../view/styles.js';
import { Diagram } from './diagram/diagram.js';
import { diagramStyles } from './diagram/styles.js';
import { SceneKeys } from './keys.js';
import { JUMP } from './line.js';
import { forgetLinkedReplay, linkedReplay } from './linked-replay.js';
import { Puzzle } from './puzzle/puzzle.js';
import { puzzleStyles } from './puzzle/styles.js';
import type { Exit } from './replay/controls.js';
import { MoveListFollower } from './replay/move-list.js';
import { Replay } from './replay/replay.js';
import { replayStyles } from './replay/styles.js';
import { readRequest, type Request, type Script } from './request.js';
import type { Drawing, Scene, SceneContext } from './scene.js';
import { mistakeScene, stillStyles } from './still.js';

const STYLES = [firstStyles, stillStyles, diagramStyles, replayStyles, puzzleStyles];

/** These leave the cards alone, so the session has them whatever is on show. */
const FOR_SESSION: Command['type'][] = [
  'absence',
  'catch-up',
  'pause',
  'prefer',
  'import',
  'clear-oldest',
];
const DEALING: Command['type'][] = ['new-game', 'load'];

/** Moves that were made for the player must set no best, so they start from a layout. */
function startOf({ start, moves }: Script): Setup['start'] {
  const record = recordOfWritten({ start, seed: null, moves });
  return { name: `text:${numberFrom(JSON.stringify(record))}`, record };
}

/**
 * Stands in front of a session. While a scene is on show, the session has no game or is left
 * alone, so nothing that a reader does there reaches the saves or the statistics.
 */
export class ModeSession {
  readonly #session: Session;
  readonly #view: ViewAccess<BoardModel>;
  readonly #listener: Listener;
  readonly #context: SceneContext;
  #setup?: Setup;
  /** What the request was read from. */
  #sources: unknown[] = [];
  #start?: Setup['start'];
  #scene?: Scene;
  /** The scene is a replay of the session's own game, which is still there behind it. */
  #isWatching = false;
  #awaitsRules = false;
  #snapshot?: Snapshot;

  constructor(session: Session, view: ViewAccess<BoardModel>, host: LitElement) {
    this.#session = session;
    this.#view = view;
    this.#listener = session.listener;
    this.#context = {
      environment: session.environment,
      publish: (...events) => this.#publish(events),
    };
    session.listener = (_snapshot, events) => this.#hear(events);
    host.addController(new MoveListFollower(view.root));
    host.addController(new SceneKeys(host, view, () => this.#scene));
  }

  get snapshot(): Snapshot {
    return this.#snapshot ?? this.#session.snapshot;
  }

  get elapsedMs(): number {
    return this.#scene ? (this.#scene.elapsedMs ?? 0) : this.#session.elapsedMs;
  }

  get record(): GameRecord | undefined {
    const scene = this.#scene;
    return scene ? scene.game && recordOf(scene.game, this.elapsedMs) : this.#session.record;
  }

  statistics(variant: unknown = this.snapshot.variant): Statistics {
    return this.#session.statistics(variant);
  }

  exportData(): PlayerData {
    return this.#session.exportData();
  }

  dispatch(command: Command): boolean {
    const { type } = command;
    if (type === 'setup') return this.#followSetup(command.setup);
    if (type === 'watch') return this.#watch();
    if (this.#isWatching && DEALING.includes(type)) this.#stopWatching();
    const scene = this.#scene;
    if (!scene || FOR_SESSION.includes(type)) return this.#session.dispatch(command);
    demand(
      !DEALING.includes(type),
      `No game can be dealt or loaded while the element shows ${scene.game ? `a ${scene.mode}` : 'a mistake in its attributes'}.`,
    );
    if (type === 'hint') command.reply?.({ verdict: 'unknown', move: null });
    return !!scene.dispatch?.(command);
  }

  /** Undefined in ordinary play. */
  render(board: Drawing['board'], isNear: boolean): TemplateResult | undefined {
    const scene = this.#scene;
    if (!scene) return undefined;
    const model = this.#view.model();
    this.#view.addStyles(STYLES);
    // In the lazy build, the words of a scene's controls come with the interaction.
    const hasWords = scene.isWordless || 'playFromHere' in model.words.table;
    return hasWords ? scene.render({ model, board, isNear }) : board({ look: '', bars: '' });
  }

  #followSetup(setup: Setup): boolean {
    const { written, link, seed, daily, day, timeZone } = setup;
    const { mode, position, moves, moveLimit, mark } = written ?? {};
    const games = [link?.variant ?? setup.variant, setup.variant].map((name) => findGame(name));
    const dealing = [link?.seed, seed, daily, day, timeZone];
    const sources = written ? [...games, ...dealing, mode, position, moves, moveLimit, mark] : [];
    const isNew =
      sources.length !== this.#sources.length ||
      sources.some((each, index) => each !== this.#sources[index]);
    this.#setup = setup;
    this.#sources = sources;
    this.#awaitsRules = !!written && games.some((game) => game && !hasRules(game));
    const events = isNew ? this.#followRequest(setup) : [];
    const leavesTable = this.#awaitsRules || (this.#scene && !this.#isWatching);
    this.#session.dispatch({
      type: 'setup',
      setup: leavesTable ? withoutGame(setup) : { ...setup, start: this.#start },
    });
    if (events.length) this.#publish(events);
    return true;
  }

  /** Sets up what the attributes or the link now ask for, and gives the events of that. */
  #followRequest(setup: Setup): SessionEvent[] {
    const { written, link, timeZone } = setup;
    const wasWatching = this.#isWatching;
    this.#show(undefined);
    this.#start = undefined;
    if (!written || this.#awaitsRules) return wasWatching ? JUMP : [];
    const today = dateIn(this.#context.environment.time(), timeZone);
    const own = readRequest(findRuleset(setup.variant), setup, today);
    // A link names what a game plays, but leaves a diagram, a replay or a puzzle as it is.
    const followsLink = link && own.mode === 'play';
    const linked =
      followsLink && linkedReplay(findRuleset(link.variant)!, link.seed, location.search);
    const request = followsLink ? linked || { mode: own.mode, faults: own.faults } : own;
    const leave = (): void => {
      forgetLinkedReplay();
      // The address is not among the sources, so the request has to be read afresh.
      this.#sources = [];
      this.#followSetup(this.#setup!);
    };
    if (request.mode === 'play' && request.script) this.#start = startOf(request.script);
    this.#show(this.#sceneFor(request, linked ? { label: 'playThisDeal', leave } : undefined));

    const faults = [...request.faults, ...(request.mistake ? [request.mistake] : [])];
    const errors = faults.map((fault): SessionEvent => ({ type: 'error', ...fault }));
    const game = this.#scene?.game;
    if (!game) return [...(this.#scene ? [{ type: 'close' } as const] : []), ...errors];
    return [{ type: 'deal', resumed: true, day: null }, ...errors];
  }

  #sceneFor({ mode, script, mistake }: Request, exit?: Exit): Scene | undefined {
    if (mistake) return mistakeScene(mode, mistake.message, exit);
    if (!script || mode === 'play') return undefined;
    if (mode === 'diagram') return new Diagram(script);
    return mode === 'replay'
      ? new Replay(this.#context, script, exit)
      : new Puzzle(this.#context, script);
  }

  #show(scene: Scene | undefined): void {
    this.#scene?.stop?.();
    this.#scene = scene;
    this.#isWatching = false;
  }

  #watch(): boolean {
    const { game } = this.#session.snapshot;
    if (!game || this.#scene) return false;
    const moves = game.moves.slice(0, game.moveCount);
    const script = { start: game.positions[0], seed: game.seed, moves, comments: new Map() };
    const replay = new Replay(this.#context, script, {
      label: 'close',
      leave: () => this.#stopWatching(),
    });
    this.#show(replay);
    this.#isWatching = true;
    replay.playSoon(JUMP);
    return true;
  }

  #stopWatching(): void {
    this.#show(undefined);
    this.#publish(JUMP);
  }

  #hear(events: readonly GameEvent[]): void {
    if (this.#isWatching && events.some(changesTable)) this.#show(undefined);
    if (events.some(({ type }) => type === 'suspend')) this.#scene?.stop?.();
    this.#tell(this.#scene ? events.filter((event) => !changesTable(event)) : events);
  }

  #publish(events: SessionEvent[]): void {
    const { variant, game } = this.#takeSnapshot();
    this.#tell(events.map((event) => ({ ...event, variant, seed: game?.seed ?? null })));
  }

  #tell(events: readonly GameEvent[]): void {
    this.#snapshot = this.#takeSnapshot();
    this.#listener(this.#snapshot, events);
  }

  #takeSnapshot(): Snapshot {
    const base = this.#session.snapshot;
    const scene = this.#scene;
    if (!scene && !this.#awaitsRules) return base;
    const { game, mode, isFrozen } = scene ?? {};
    const ruleset = game?.position.ruleset;
    const named = this.#setup?.variant ?? base.variant;
    const own: Partial<Snapshot> = {
      variant: ruleset?.id ?? findGame(named)?.id ?? named,
      ruleset,
      game,
      mode,
      isFrozen,
      awaits: this.#awaitsRules ? moreFamilies : base.awaits,
      elapsedMs: this.elapsedMs,
      score: game ? scoreSoFar(game) : 0,
      disabled: [...base.disabled, 'hint', 'new'],
      isNewcomer: false,
      replaced: undefined,
    };
    // Spreading the session's snapshot would read the parts of it that come from storage.
    return Object.freeze(Object.setPrototypeOf(own, base));
  }
}
