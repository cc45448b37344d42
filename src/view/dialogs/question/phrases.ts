export const questionPhrases = {
  cancel: 'Cancel',
};
