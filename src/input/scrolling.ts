import type { ViewAccess } from '../view/model.js';

/** Whether a swipe on the game could scroll anything. A frame cannot tell, so it assumes so. */
export function canScroll({ root, ancestors }: ViewAccess): boolean {
  const { defaultView: view, scrollingElement, fullscreenElement } = root().ownerDocument;
  if (!view || fullscreenElement) return false;
  for (const box of ancestors()) {
    const scrolls = box === scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (scrolls && box.scrollHeight > box.clientHeight + 1) return true;
  }
  return view !== view.top;
}
