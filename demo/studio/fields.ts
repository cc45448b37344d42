import { byId } from '../dom.js';

/** The form's values by name. A checkbox is `on` or empty. */
export type Fields = Record<string, string>;

export const form = byId<HTMLFormElement>('design');

export function field(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** Colours and the picture are artwork, and are kept apart. */
function controls(): HTMLInputElement[] {
  const all = form.querySelectorAll<HTMLInputElement>('[name]');
  return [...all].filter(({ type }) => type !== 'color' && type !== 'file');
}

/** Unlike `FormData`, this includes controls that are switched off, so that they are remembered. */
export function readFields(): Fields {
  const values = controls().map(({ name, type, checked }) => {
    if (type === 'checkbox') return [name, checked ? 'on' : ''];
    return [name, field(name).value.trim()];
  });
  return Object.fromEntries(values);
}

/** Sets the named controls, and passes over any value that its control does not offer. */
export function writeFields(fields: Fields): void {
  for (const control of controls()) {
    const value = fields[control.name];
    if (typeof value !== 'string') continue;
    if (control.type === 'checkbox') control.checked = !!value;
    else if (control.type === 'radio') control.checked ||= control.value === value;
    else if (!(control instanceof HTMLSelectElement)) control.value = value;
    else if ([...control.options].some((option) => option.value === value)) control.value = value;
  }
}
