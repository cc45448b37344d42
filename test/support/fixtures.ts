/** The text of a file in test/fixtures. */
export async function fixtureText(path: string): Promise<string> {
  const response = await fetch(`/test/fixtures/${path}`);
  if (!response.ok) throw new Error(`There is no fixture ${path}.`);
  return response.text();
}

export async function fixtureJson(path: string) {
  return JSON.parse(await fixtureText(path));
}
