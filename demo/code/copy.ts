/** Copies an element's text, and gives a sentence that says how it went. */
export async function copyText(source: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return 'Copied.';
  } catch {
    // Plain HTTP has no clipboard, and a visitor may have refused it.
    getSelection()?.selectAllChildren(source);
    return 'Selected. Press Ctrl+C or ⌘C to copy.';
  }
}
