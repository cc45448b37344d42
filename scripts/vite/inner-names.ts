import { readFileSync } from 'node:fs';
import ts from 'typescript';

const isOurs = (node: ts.Node) => !node.getSourceFile().fileName.includes('node_modules');
const isStorage = (node: ts.Node) => node.getSourceFile().fileName.includes('/storage/');
const isInternal = (node: ts.Node) =>
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');

/** The property names that a host can reach through the entry's exports. */
function publicNames(checker: ts.TypeChecker, entry: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  const seen = new Set<ts.Type>();
  const visit = (type: ts.Type): void => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) type.types.forEach(visit);
    if ('target' in type) checker.getTypeArguments(type as ts.TypeReference).forEach(visit);
    for (const signature of type.getCallSignatures()) {
      visit(signature.getReturnType());
      for (const parameter of signature.parameters) visit(checker.getTypeOfSymbol(parameter));
    }
    for (const property of type.getProperties()) {
      // The properties of a mapped type may have no declaration.
      const isPublic =
        property.declarations?.some((node) => isOurs(node) && !isInternal(node)) ?? true;
      if (!isPublic || property.name.startsWith('#')) continue;
      names.add(property.name);
      visit(checker.getTypeOfSymbol(property));
    }
  };
  for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(entry)!)) {
    visit(checker.getTypeOfSymbol(symbol));
    visit(checker.getDeclaredTypeOfSymbol(symbol));
  }
  return names;
}

/** The name of the property that a node reads or writes, and the type that should declare it. */
function propertyUse(checker: ts.TypeChecker, node: ts.Node): [ts.Node, ts.Type?] | undefined {
  if (ts.isPropertyAccessExpression(node)) {
    return [node.name, checker.getTypeAtLocation(node.expression)];
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return [node.propertyName ?? node.name, checker.getTypeAtLocation(node.parent)];
  }
  if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent) && node.name) {
    const literal = node.parent;
    return [node.name, checker.getContextualType(literal) ?? checker.getTypeAtLocation(literal)];
  }
  return undefined;
}

/**
 * The property names that only our own code ever sees, and so that the script-tag file may
 * shorten. A name is left alone if it is public, stored, written as a string, or used even once
 * on a type that is not ours.
 */
export function innerNames(entry: string, libraryFiles: string[]): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    [entry],
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const declared = new Set<string>();
  const kept = publicNames(checker, program.getSourceFile(entry)!);

  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
    if ((ts.isClassElement(node) || ts.isTypeElement(node)) && node.name) {
      (ts.isTypeElement(node) && isStorage(node) ? kept : declared).add(node.name.getText());
    }
    const [name, type] = propertyUse(checker, node) ?? [];
    if (name && type) {
      const homes = (type.isUnion() ? type.types : [type]).flatMap(
        (member) => checker.getApparentType(member).getProperty(name.getText())?.declarations ?? [],
      );
      const isStored = isStorage(node) && ts.isObjectLiteralElement(node);
      if (!homes.length || !homes.every(isOurs) || isStored) kept.add(name.getText());
    }
    node.forEachChild(visit);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);

  for (const file of libraryFiles) {
    for (const word of readFileSync(file, 'utf8').match(/\w+/g) ?? []) kept.add(word);
  }
  // The language calls some methods by name: `toString`, or an iterator's `next`.
  const calledByName = (name: string) => name in {} || /^(next|then|toJSON|length)$/.test(name);
  return [...declared].filter(
    (name) => /^\w+$/.test(name) && !kept.has(name) && !calledByName(name),
  );
}
