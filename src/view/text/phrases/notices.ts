/** Notices and tips on the table. */
export const noticePhrases = {
  loading: 'Loading…',
  close: 'Close',
  paused: 'Paused',
  resume: 'Resume',
  openColumn: 'Open out this column',
  stuck: 'No move makes progress.',
  rulesPointer: 'New to {game}?',
  seeRules: 'See the rules',
  unfinishedOffer: 'You have an unfinished game.',
  continueGame: 'Continue it',
  gaveUp: 'You gave up a game.',
  bringBack: 'Bring it back',
  brokenLink: 'The link’s code “{code}” names no deal here, so this is another game.',
  unnumberedLink:
    'The link’s code “{code}” is not a plain deal number, so other programs give other cards for it.',
  storageFull: 'This browser’s storage is full, so the game is kept only until you close the page.',
  storageDenied:
    'This browser does not let the page store anything, so your games are kept only until you close it.',
  storageCrowded:
    'Your unfinished games have filled the room for them. Save a backup, and then clear the oldest.',
  saveBackup: 'Save to a file',
  clearOldest: 'Clear the oldest',
  confirmClear: 'Clear the oldest games?',
  clearCost:
    'The unfinished games that you played longest ago will go. Only a backup can bring them back.',
};
