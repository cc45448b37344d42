/** The text of a file in test/fixtures, in Node or in a browser. */
export async function fixtureText(path: string): Promise<string> {
  const address = new URL(`../fixtures/${path}`, import.meta.url);
  if (address.protocol === 'file:') {
    return (await import('node:fs/promises')).readFile(address, 'utf8');
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`There is no fixture ${path}.`);
  return response.text();
}

export async function fixtureJson(path: string) {
  return JSON.parse(await fixtureText(path));
}
