/** The element's script, then the language's unless it is English, which is built in. */
export function scriptsFor(language: string): string[] {
  const languages = language === 'en' ? [] : [`locales/${language}.classic.js`];
  return ['solitaire-game.classic.js', ...languages];
}

/** Downloads all land in one folder. */
export function fileName(file: string): string {
  return file.split('/').at(-1)!;
}
