/** Calls back when an element is within about a screen of view, until the observer is ended. */
export function observeNearView(page: Document, reached: () => void): IntersectionObserver {
  const options = { root: page, rootMargin: '100%', scrollMargin: '200px' };
  return new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && reached(),
    options,
  );
}

/** The same question, answered at once. An observer's answer would come a frame late. */
export function isNearView(element: Element): boolean {
  const [box] = element.getClientRects();
  const view = element.ownerDocument.defaultView;
  if (!box || !view) return false;
  const { innerWidth: width, innerHeight: height } = view;
  return (
    box.top <= 2 * height && box.bottom >= -height && box.left <= 2 * width && box.right >= -width
  );
}
