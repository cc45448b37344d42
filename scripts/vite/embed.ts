import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { EMBED_PAGE } from './files.ts';
import { readManifest } from './manifest.ts';
import { fileAroundScript } from './self-contained.ts';

const namesIn = (list: { name: string }[]) => JSON.stringify(list.map(({ name }) => name));

/** The values of the constants in src/embed/names.d.ts. */
export const embedConstants = {
  EVENT_NAMES: namesIn(readManifest().events),
  CUSTOM_PROPERTY_NAMES: namesIn(readManifest().cssProperties),
};

/** The page for an iframe, with its script inside. */
export const embedBuild = fileAroundScript('src/embed/main.ts', EMBED_PAGE, (script) =>
  readFileSync('src/embed/embed.html', 'utf8')
    .replace('%SCRIPT_HASH%', `sha256-${createHash('sha256').update(script).digest('base64')}`)
    .replace('<!-- %SCRIPT% -->', () => `<script>${script}</script>`),
);
