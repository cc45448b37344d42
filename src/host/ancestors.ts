/** The elements that one is drawn inside, from the nearest out, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
