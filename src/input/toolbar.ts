import type { ReactiveController } from 'lit';
import type { ViewAccess } from '../view/model.js';
import { listen } from './listen.js';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The toolbar is one tab stop, with arrow keys inside it. */
function moveFocus(toolbar: Element, event: KeyboardEvent): void {
  const tools = [...toolbar.querySelectorAll<HTMLElement>('.tool')].filter(
    (tool) => tool.offsetWidth,
  );
  const index = tools.indexOf(event.target as HTMLElement);
  const next = { Home: 0, End: -1 }[event.key] ?? index + STEPS[event.key];
  if (index < 0 || Number.isNaN(next) || event.altKey) return;
  event.preventDefault();
  tools[(next + tools.length) % tools.length].focus();
}

/** Moves focus along the toolbar, and its tab stop with it. */
export class ToolbarInput implements ReactiveController {
  readonly #view: ViewAccess;
  #stopListening?: () => void;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  hostConnected(): void {
    const toolOf = ({ target }: Event): HTMLElement | null =>
      (target as Element).closest('.toolbar > .tool');
    const setStop = (toolInFocus?: string): void => this.#view.model().actions.set({ toolInFocus });
    this.#stopListening = listen(
      this.#view.root(),
      {
        keydown: (event) => toolOf(event) && moveFocus(toolOf(event)!.parentElement!, event),
        focusin: (event) => toolOf(event) && setStop(toolOf(event)!.dataset.tool),
        // A further tool goes when there is no room, so the tab stop is never left on one.
        focusout: (event) => toolOf(event)?.matches('.further') && setStop(),
      },
      true,
    );
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }
}
