import '../games/deal-numbers.js';
import { ColumnOpener } from '../input/column-opener.js';
import { EchoGuard } from '../input/echo-guard.js';
import { FocusKeeper } from '../input/focus.js';
import { Hand } from '../input/hand.js';
import { KeyboardInput } from '../input/keyboard.js';
import { PointerInput } from '../input/pointer.js';
import { ToolbarInput } from '../input/toolbar.js';
import type { GameEvent } from '../session/events.js';
import type { Snapshot } from '../session/snapshot.js';
import { Arrows, renderArrows } from '../view/advice/arrows.js';
import { shownSnapshot } from '../view/advice/looking-back.js';
import { arrowStyles } from '../view/advice/styles.js';
import type { Overlays } from '../view/board/board.js';
import { lookStyles } from '../view/board/look-styles.js';
import { pauseStyles, renderPause } from '../view/board/pause.js';
import { artworkStyles, fullArtwork } from '../view/cards/artwork/index.js';
import { artwork } from '../view/cards/face.js';
import { DialogHost } from '../view/dialogs/dialog-host.js';
import { dialogStyles } from '../view/dialogs/styles.js';
import type { BoardModel, ViewAccess } from '../view/model.js';
import { renderNotices } from '../view/notices/notices.js';
import { NoticePlacer } from '../view/notices/placer.js';
import { noticeStyles } from '../view/notices/styles.js';
import { Announcer } from '../view/speech/announcer.js';
import { Sound } from '../view/speech/sound.js';
import { columnHandleStyles, renderColumnHandles } from '../view/table/column-handles.js';
import { Motion } from '../view/table/motion.js';
import { playStyles } from '../view/table/play-styles.js';
import type { TablePainter } from '../view/table/table-painter.js';
import { checkText } from '../view/text/check-text.js';
import { english } from '../view/text/english.js';
import { completeEnglish } from '../view/text/languages.js';
import type { ViewStore } from '../view/view-store.js';
import { pageServices, type PageSources } from './page-services.js';

completeEnglish(english, checkText);
artwork.loaded = fullArtwork;

/** All that the first board can do without: input, motion, sound, speech, notices and dialogs. */
export class Interaction implements Overlays {
  readonly #view: ViewAccess;
  readonly #dialogs: DialogHost;
  /** Those who react to the session's events, beyond drawing its snapshot. */
  readonly #followers: { follow(events: readonly GameEvent[]): void }[];

  constructor(
    sources: PageSources,
    board: ViewAccess<BoardModel>,
    store: ViewStore,
    painter: TablePainter,
  ) {
    const { host } = sources;
    const page = pageServices(sources);
    const view = { ...board, model: () => ({ ...board.model(), page }) };
    const dialogs = new DialogHost(view, () => host.requestUpdate());
    const motion = new Motion(view, painter, dialogs);
    const sound = new Sound(() => view.model().snapshot.preferences.sound);
    const guard = new EchoGuard(view, dialogs);
    const hand = new Hand(view, store, (run) => {
      motion.shake(run);
      sound.refuse();
    });
    const pointer = new PointerInput(view, hand, motion, guard);
    const keyboard = new KeyboardInput(view, store, hand, motion);
    const inputs = [
      guard,
      new ColumnOpener(view),
      pointer,
      new FocusKeeper(view, dialogs),
      keyboard,
      new ToolbarInput(view),
    ];
    const outputs = [new NoticePlacer(view), new Arrows(view), motion, sound];
    for (const controller of [dialogs, ...inputs, ...outputs]) host.addController(controller);

    this.#view = view;
    this.#dialogs = dialogs;
    this.#followers = [new Announcer(view, store), pointer, motion, sound];
    view.addStyles([
      playStyles,
      arrowStyles,
      artworkStyles,
      lookStyles,
      columnHandleStyles,
      pauseStyles,
      noticeStyles,
      dialogStyles,
    ]);
    this.follow([]);
  }

  follow(events: readonly GameEvent[]): void {
    for (const follower of this.#followers) follower.follow(events);
  }

  shown(snapshot: Snapshot): Snapshot {
    return shownSnapshot(snapshot);
  }

  renderOnCards(): unknown {
    const model = this.#view.model();
    return [renderColumnHandles(model), renderArrows(model)];
  }

  renderOverTable(): unknown {
    const model = this.#view.model();
    const { game, pausedBy } = model.snapshot;
    const underDialog = game && pausedBy ? renderPause(model) : renderNotices(model);
    return [underDialog, this.#dialogs.render(model)];
  }
}
