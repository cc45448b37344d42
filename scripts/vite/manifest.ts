import { readFileSync } from 'node:fs';

interface Listed {
  name: string;
  description: string;
  default?: string;
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** The element's public names, as custom-elements.json lists them. */
export function readManifest(): Record<'attributes' | 'events' | 'cssProperties', Listed[]> {
  return readJson('custom-elements.json').modules[0].declarations[0];
}
