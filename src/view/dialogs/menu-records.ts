import { html, nothing, type TemplateResult } from 'lit';
import { InputError } from '../../engine/input-error.js';
import { MAX_BACKUP_LENGTH } from '../../storage/backup.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { formatTime } from '../text/words.js';
import { feedbackFor, figures, section } from './content.js';

const NONE = '–';
/** A browser may ask the player first, and read the file only then. */
const DOWNLOAD_MS = 60_000;

export function results({ snapshot, words, actions }: ViewModel): TemplateResult {
  const { played, won, streak, bestStreak, bestTimeMs, fewestMoves, dailyStreak } =
    snapshot.statistics;
  const proceed = (): void => {
    actions.send({ type: 'reset-statistics' });
    actions.open('menu');
  };
  const reset = (): void =>
    actions.ask({ title: 'confirmReset', details: ['resetCost'], answer: 'reset', proceed });
  return section(words, 'statistics', [
    figures(words, {
      played,
      wins: won,
      winRate: played ? words.percent(won / played) : NONE,
      streak,
      bestStreak,
      bestTime: bestTimeMs ? formatTime(bestTimeMs) : NONE,
      fewestMoves: fewestMoves || NONE,
      dailyStreak,
    }),
    html`<div class="footnote">
      <p class="note">${text(words.game(snapshot.ruleset!))}</p>
      ${button(words.say('reset'), reset, { opensDialog: true })}
    </div>`,
  ]);
}

/** Hands the player a file with all that is stored. */
export function saveBackup({ snapshot, page }: ViewModel): void {
  const file = new Blob([JSON.stringify(page.exportData!())], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  const download = `solitaire-backup-${snapshot.today}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function textIn(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_LENGTH)
    throw new InputError('backupTooLarge', 'The file is too large.');
  // Read leniently, a seed in another encoding would silently become another deal.
  return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
}

async function restore({ words, actions }: ViewModel, field: HTMLInputElement): Promise<void> {
  const file = field.files?.[0];
  if (!file) return;
  let feedback: { text: string; failed: boolean };
  try {
    const isKept = actions.restore(await textIn(file));
    feedback = { text: words.say(isKept ? 'restored' : 'restoredForNow'), failed: !isKept };
  } catch (error) {
    const cause = words.fault(error, 'backupUnreadable');
    feedback = { text: words.say('notRestored', { cause }), failed: true };
  }
  field.value = '';
  actions.set({ dialog: 'menu', feedback: { at: 'backup', ...feedback } });
}

export function backup(model: ViewModel): unknown {
  const { words, page } = model;
  if (!page.exportData) return nothing;
  const save = (): void => saveBackup(model);
  const choose = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentNode!.querySelector('input')!.click();
  return section(
    words,
    'backup',
    html`<p class="note">${text(words.say('backupNote'))}</p>
      <div class="actions">
        ${button(words.say('saveBackup'), save)} ${button(words.say('restoreBackup'), choose)}
        <input
          type="file"
          accept=".json,application/json"
          hidden
          @change=${({ target }: Event) => restore(model, target as HTMLInputElement)}
        />
      </div>
      ${feedbackFor(model, 'backup')}`,
  );
}
