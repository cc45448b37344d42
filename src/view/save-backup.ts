import type { ViewModel } from './model.js';

/** A browser may ask the player first, and read the file only then. */
const DOWNLOAD_MS = 60_000;

/** Hands the player a file with all that is stored. */
export function saveBackup({ page, snapshot }: ViewModel): void {
  const file = new Blob([JSON.stringify(page.exportData!())], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  const download = `solitaire-backup-${snapshot.today}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
