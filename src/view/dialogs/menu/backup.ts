import { html, nothing } from 'lit';
import { InputError } from '../../../engine/checks.js';
import { MAX_BACKUP_LENGTH } from '../../../storage/backup.js';
import { fetchWithAllRules } from '../../../session/dealing/game-maker.js';
import { importer } from '../../../storage/site-data.js';
import { button } from '../../controls/buttons.js';
import { saveBackup } from '../../save-backup.js';
import { describeFault } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { renderFeedback, section, type Feedback } from '../content.js';
import type { MenuModel } from './state.js';

async function textIn(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_LENGTH)
    throw new InputError('backupTooLarge', 'The file is too large.');
  // Read leniently, a seed in another encoding would silently become another deal.
  return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
}

async function restore(
  { words, actions, menu }: MenuModel,
  field: HTMLInputElement,
): Promise<void> {
  const file = field.files?.[0];
  if (!file) return;
  let feedback: Feedback;
  try {
    await fetchWithAllRules(importer);
    const isKept = actions.restore(await textIn(file));
    feedback = { text: words.say(isKept ? 'restored' : 'restoredForNow'), failed: !isKept };
  } catch (error) {
    const cause = describeFault(words, error, 'backupUnreadable');
    feedback = { text: words.say('notRestored', { cause }), failed: true };
  }
  field.value = '';
  menu.set({ feedback: { backup: feedback } });
  // A game that was won elsewhere may have brought up its win panel.
  actions.open('menu');
}

export function backup(model: MenuModel): unknown {
  const { words, page, menu } = model;
  if (!page.exportData) return nothing;
  const choose = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentNode!.querySelector('input')!.click();
  return section(
    words,
    'backup',
    html`<p class="note">${text(words.say('backupNote'))}</p>
      <div class="actions">
        ${button(words.say('saveBackup'), () => saveBackup(model))}
        ${button(words.say('restoreBackup'), choose)}
        <input
          type="file"
          accept=".json,application/json"
          hidden
          @change=${({ target }: Event) => restore(model, target as HTMLInputElement)}
        />
      </div>
      ${renderFeedback(menu.state.feedback?.backup)}`,
  );
}
