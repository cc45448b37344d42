declare global {
  /** The built files as `data:` addresses, once downloads.js has run. */
  var builtFiles: Record<string, string> | undefined;
}

/** A page opened from disk may not fetch its neighbours or download them, but may run a script. */
function loadBuiltFiles(): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('downloads.js could not be loaded.'));
    const script = document.createElement('script');
    document.head.append(Object.assign(script, { src: './downloads.js', onload, onerror }));
  });
}

export async function builtFile(file: string): Promise<Blob> {
  if (!globalThis.builtFiles) await loadBuiltFiles();
  return (await fetch(globalThis.builtFiles![file])).blob();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
