import { pageColorsOf, type Design } from './design.js';
import { escapeHtml } from '../code/escape.js';
import { tagOf } from './snippet.js';

/** Inside a script element, only these two sequences are read as HTML. */
function inlineScript(source: string): string {
  return `<script>\n${source.replace(/<(?=\/script|!--)/gi, '\\x3c')}\n</script>`;
}

/** A whole page that needs no other file, in which the game fills the window. */
export function onePageOf(design: Design, title: string, scripts: string[]): string {
  const { background, text } = pageColorsOf(design);
  return `<!doctype html>
<html lang="${design.attributes.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>
  body { margin: 0; background: ${background}; color: ${text}; font-family: system-ui, sans-serif; }
  a { color: #2a6fe0; }
  solitaire-game { --solitaire-table-radius: 0; }
</style>
</head>
<body>
<main>
${tagOf({ ...design, height: '100dvh' })}
</main>
${scripts.map(inlineScript).join('\n')}
</body>
</html>
`;
}
