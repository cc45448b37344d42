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

export const readJson = (checkout: string, file: string) =>
  JSON.parse(readFileSync(resolve(checkout, file), 'utf8'));

function fileOf(checkout: string, entry: string, condition: 'types' | 'default') {
  const [, language] = entry.split('locales/');
  const target = readJson(checkout, 'package.json').exports[language ? './locales/*' : entry];
  return resolve(checkout, target[condition].replace('*', language));
}

export function importEntry(checkout: string, entry: string) {
  return import(pathToFileURL(fileOf(checkout, entry, 'default')).href);
}

/** Every path of the package, and each value and type that its entries export. */
export async function surveyEntries(checkout: string) {
  const declarations = ENTRIES.map((entry) => fileOf(checkout, entry, 'types'));
  const program = ts.createProgram(declarations, {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  const values: string[] = [];
  const types: string[] = [];
  for (const [index, entry] of ENTRIES.entries()) {
    const exported = Object.entries(await importEntry(checkout, entry));
    values.push(...exported.map(([name, value]) => `${entry} ${name}: ${typeof value}`));
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarations[index])!)!;
    types.push(...checker.getExportsOfModule(module).map(({ name }) => `${entry} ${name}`));
  }
  return { paths: Object.keys(readJson(checkout, 'package.json').exports), values, types };
}
