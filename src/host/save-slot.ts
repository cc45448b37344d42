/** Query parameters that say how a visitor arrived, not which page this is. */
const TRACKING = /^(utm_|mc_|_g|ref$)|clid$/;

const taken = new Set<string>();

function pageName(): string {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  const path = location.pathname.replace(/\/(index\.html?)?$/, '');
  // Single-page apps route by fragments such as `#/post`. Other fragments are places in one page.
  const route = location.hash.match(/^#!?\/.+/) ?? '';
  return `${path}?${new URLSearchParams(query)}${route}`;
}

/** Tells an element's saves from those of other elements and pages. */
export class SaveSlot {
  /** Undefined until the element has been on a page. */
  name?: string;

  /** Takes the first free number on the page. An element that is only moved keeps its own. */
  claim(id: string): void {
    for (let number = 0; !this.name || taken.has(this.name); number++) {
      this.name = `${pageName()}#${id}:${number}`;
    }
    taken.add(this.name);
  }

  release(): void {
    taken.delete(this.name!);
  }
}
