import { byId } from '../dom.js';
import type { Draft } from './draft.js';

/** The draft lasts as long as its tab, and is kept apart from the games' own storage. */
const STORAGE_KEY = 'solitaire-workshop';

export const form = byId<HTMLFormElement>('draft');

/** A group of radio buttons gives its `value` in the same way. */
export function field(name: keyof Draft): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function readDraft(): Draft {
  const names = [
    'variant',
    'start',
    'position',
    'seed',
    'moves',
    'mode',
    'limit',
    'mark',
    'folder',
  ] as const;
  return Object.fromEntries(names.map((name) => [name, field(name).value])) as Record<
    keyof Draft,
    string
  >;
}

export function writeDraft(changes: Partial<Draft>): void {
  for (const [name, value] of Object.entries(changes)) field(name as keyof Draft).value = value;
}

export function showFieldsThatApply({ start, mode }: Draft): void {
  for (const part of form.querySelectorAll<HTMLElement>('[data-for]')) {
    part.hidden = ![start, mode].includes(part.dataset.for!);
  }
}

export function gameName(): string {
  return form.querySelector('[name=variant] :checked')!.textContent;
}

export function storeDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  } catch {
    // Without storage, the draft lasts until the page is left.
  }
}

export function restoreDraft(): void {
  try {
    writeDraft(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    // The page's own example stays.
  }
}
