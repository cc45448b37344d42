/** The list of further tools, and the pause that one of them makes. */
export const toolListPhrases = {
  restart: 'Restart',
  redo: 'Redo',
  pick: 'Pick',
  pickOn: 'Tap a card, then the place for it.',
  pickHelp: 'Choose where a tapped card goes',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  fullScreen: 'Full screen',
  rules: 'Rules',
};
