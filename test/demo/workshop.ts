import type { SolitaireGame } from '../../src/index.js';
import { DESKTOP, openDemo, until } from './pages.js';

export async function openWorkshop(width = DESKTOP) {
  return workshopIn(await openDemo('workshop.html', width));
}

export async function workshopIn({ page, errors, reload }: Awaited<ReturnType<typeof openDemo>>) {
  const byId = (id: string) => page.getElementById(id)!;
  const textOf = (id: string) => byId(id).textContent!.trim();
  const form = byId('draft') as HTMLFormElement;
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const gameIn = (id: string) => byId(id).querySelector<SolitaireGame>('solitaire-game')!;
  const verdict = () => `${textOf('verdict-title')} ${textOf('verdict-details')}`.trim();
  const says = (text: string) =>
    until(() => verdict().includes(text), `The verdict is not “${text}”`);
  await until(verdict, 'The workshop did not start');

  /** Does something, and waits for the preview and the codes to follow. */
  async function after(act: () => unknown) {
    const [preview, code] = [gameIn('preview'), byId('tag').firstChild];
    await act();
    await until(
      () => gameIn('preview') !== preview && byId('tag').firstChild !== code,
      'Nothing followed',
    );
  }

  const write = (values: Record<string, string>) =>
    after(() => {
      for (const [name, value] of Object.entries(values)) field(name).value = value;
      field('moves').dispatchEvent(new Event('input', { bubbles: true }));
    });

  /** Gives whether the workshop took the text for itself. */
  function paste(name: string, text: string) {
    const event = new Event('paste', { cancelable: true });
    // Firefox empties the data of a ClipboardEvent that a script makes.
    Object.assign(event, { clipboardData: { getData: () => text } });
    return !field(name).dispatchEvent(event);
  }

  async function openTable() {
    byId('view-table').click();
    await until(() => textOf('table-note'), 'The table was not laid');
    return gameIn('table');
  }

  const press = (id: string) => after(() => byId(id).click());
  const valuesOf = (...names: string[]) => names.map((name) => field(name).value);
  return {
    ...{ page, errors, reload, byId, textOf, field, gameIn, verdict, says },
    ...{ after, write, paste, press, openTable, valuesOf },
  };
}
