/** Greek and Hebrew keyboards have punctuation where Q or W would be, and Arabic has its own question mark. */
const STAND_INS: Record<string, string> = {
  'KeyQ;': 'q',
  'KeyQ/': 'q',
  "KeyW'": 'w',
  'Slash؟': '?',
};

/**
 * The Latin letter or the digit that a key stands for, in lower case; otherwise its own name.
 * What is printed on the key decides. Where that is another alphabet, or the digits need Shift as
 * they do in France, the key's place does.
 */
export function keyNameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (digit && !shiftKey && key.length === 1) return digit;
  // Punctuation on a letter's key, as in Dvorak, is not that letter.
  return letter && /^[^ -~]{1,2}$/.test(key)
    ? letter.toLowerCase()
    : (STAND_INS[code + key] ?? key);
}
