import { strToU8, zipSync } from 'fflate';

export function zipOf(files: [path: string, text: string][]): Uint8Array {
  const entries = files.map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}
