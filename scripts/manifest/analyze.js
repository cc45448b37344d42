import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { DEFAULT_VARIANT } from '../../src/engine/variants.js';

const SOURCE = 'src/solitaire-game.ts';
const CLASS_NAME = 'SolitaireGame';
const TAG_NAME = 'solitaire-game';
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

function isPublic({ name, privacy = 'public' }) {
  return privacy === 'public' && !name.startsWith('#');
}

/** The element's public face, read from its source and JSDoc. */
export function analyzeElement() {
  const text = readFileSync(SOURCE, 'utf8');
  const source = ts.createSourceFile(SOURCE, text, ts.ScriptTarget.Latest, true);
  const { modules } = create({ modules: [source], plugins: litPlugin() });
  const element = modules[0].declarations.find(({ name }) => name === CLASS_NAME);
  element.members = element.members.filter(isPublic);
  // The analyzer shuffles attributes out of source order, and does not follow imported defaults.
  const place = ({ fieldName }) => element.members.findIndex(({ name }) => name === fieldName);
  element.attributes.sort((a, b) => place(a) - place(b));
  for (const item of [...element.members, ...element.attributes]) {
    if (item.default === 'DEFAULT_VARIANT') item.default = `'${DEFAULT_VARIANT}'`;
  }

  const undescribed = LISTS.flatMap((list) => element[list]).filter((item) => !item.description);
  if (undescribed.length) {
    throw new Error(`${SOURCE} needs JSDoc for: ${undescribed.map(({ name }) => name).join(', ')}`);
  }
  return { ...element, tagName: TAG_NAME, customElement: true };
}

/** A manifest that points at the built modules, since the source is not in the package. */
export function manifestOf(element) {
  const declaration = { name: CLASS_NAME, module: 'dist/element.js' };
  const classExport = { kind: 'js', name: CLASS_NAME, declaration };
  const definition = { kind: 'custom-element-definition', name: TAG_NAME, declaration };
  const kind = 'javascript-module';
  return {
    schemaVersion: '1.0.0',
    readme: 'README.md',
    modules: [
      { kind, path: declaration.module, declarations: [element], exports: [classExport] },
      { kind, path: 'dist/index.js', declarations: [], exports: [classExport, definition] },
    ],
  };
}
