import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

const ENTRIES = [
  '.',
  './element',
  './engine',
  './solver',
  './locales/de',
  './locales/es',
  './locales/fr',
];

export const readJson = (file: string) => JSON.parse(readFileSync(resolve(file), 'utf8'));

function fileOf(entry: string, condition: 'types' | 'default') {
  const [, language] = entry.split('locales/');
  const target = readJson('package.json').exports[language ? './locales/*' : entry];
  return resolve(target[condition].replace('*', language));
}

export function importEntry(entry: string) {
  return import(pathToFileURL(fileOf(entry, 'default')).href);
}

/** Every path of the package, and each value and type that its entries export. */
export async function surveyEntries() {
  const declarations = ENTRIES.map((entry) => fileOf(entry, 'types'));
  const program = ts.createProgram(declarations, {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  const values: string[] = [];
  const types: string[] = [];
  for (const [index, entry] of ENTRIES.entries()) {
    const exported = Object.entries(await importEntry(entry));
    values.push(...exported.map(([name, value]) => `${entry} ${name}: ${typeof value}`));
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarations[index])!)!;
    types.push(...checker.getExportsOfModule(module).map(({ name }) => `${entry} ${name}`));
  }
  return { paths: Object.keys(readJson('package.json').exports), values, types };
}
