import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../engine/checks.js';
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
    actions.ask({ title: 'confirmReset', details: [], answer: 'reset', proceed });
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

function download(data: unknown, name: string): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function restore({ words, actions }: ViewModel, field: HTMLInputElement): Promise<void> {
  const file = field.files?.[0];
  if (!file) return;
  let feedback = { text: words.say('restored'), failed: false };
  try {
    // One character past the limit is enough for the import to refuse the file.
    const bytes = await file.slice(0, MAX_BACKUP_LENGTH + 1).arrayBuffer();
    // Read leniently, a seed in another encoding would silently become another deal.
    actions.send({ type: 'import', data: new TextDecoder('utf-8', { fatal: true }).decode(bytes) });
  } catch (error) {
    feedback = { text: words.say('notRestored', { cause: messageOf(error) }), failed: true };
  }
  field.value = '';
  actions.set({ dialog: 'menu', feedback: { at: 'backup', ...feedback } });
}

export function backup(model: ViewModel): unknown {
  const { snapshot, words, page } = model;
  const { exportData } = page;
  if (!exportData) return nothing;
  const save = (): void => download(exportData(), `solitaire-backup-${snapshot.today}.json`);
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
