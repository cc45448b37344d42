import { createHash } from 'node:crypto';
import { parse, type FunctionDeclaration, type Node } from 'acorn';
import { analyze } from 'eslint-scope';

// gzip looks back only 32 kB, and a near repeat costs less than a far one. So a minified module
// gets smaller when like statements stand together. This file moves them without changing what
// the module does; scripts/tune-size.ts searches for a good order.

export interface Statement {
  /** A declaration is held without its `var`, so that neighbours can share one. */
  text: string;
  declares: boolean;
  /** Recognises the statement in a later build, whatever names the minifier has chosen. */
  key: string;
  /** The statements that must have run before this one does. */
  needs: Statement[];
}

const within = (inner: Node, outer: Node) => inner.start >= outer.start && inner.end <= outer.end;

/** Whether it calls anything outside a function's body. A callback given to that may run too. */
function makesCall(node: unknown): boolean {
  if (!node || typeof node !== 'object') return false;
  const { type = '' } = node as Partial<Node>;
  if (/Function|PropertyDefinition/.test(type)) return false;
  return /^(Call|New|TaggedTemplate)Expression$/.test(type) || Object.values(node).some(makesCall);
}

/** The shorter form of a function, unless it needs what only `function` gives. */
function asArrow(node: FunctionDeclaration, textOf: (node: Node) => string): string | undefined {
  if (node.generator || /\b(this|arguments)\b/.test(textOf(node))) return undefined;
  const parameters = node.params.map(textOf).join();
  const [first, second] = node.body.body;
  const result = !second && first?.type === 'ReturnStatement' && first.argument;
  const isPlain = result && result.type !== 'SequenceExpression' && textOf(result)[0] !== '{';
  const head = !node.async && /^[\w$]+$/.test(parameters) ? parameters : `(${parameters})`;
  return `${node.id.name}=${node.async ? 'async' : ''}${head}=>${textOf(isPlain ? result : node.body)}`;
}

/** The top-level statements of a minified module, with each declared name on its own. */
export function splitStatements(code: string): Statement[] {
  const program = parse(code, { ecmaVersion: 2022, sourceType: 'module', ranges: true });
  const textOf = (node: Node) => code.slice(node.start, node.end);
  const nodes = program.body.flatMap((node): Node[] =>
    node.type === 'VariableDeclaration' ? node.declarations : [node],
  );
  const statements = nodes.map((node): Statement => {
    const arrow =
      node.type === 'FunctionDeclaration' && asArrow(node as FunctionDeclaration, textOf);
    const text = arrow || textOf(node);
    // Its first few long words outlast most edits.
    const shape =
      text
        .match(/[a-z]{3,}/gi)
        ?.slice(0, 12)
        .join() ?? text.replace(/[\w$]/g, '');
    const key = createHash('sha1').update(shape).digest('base64url').slice(0, 5);
    return { text, key, declares: !!arrow || node.type === 'VariableDeclarator', needs: [] };
  });

  const indexOf = (inner: object) => nodes.findIndex((node) => within(inner as Node, node));
  const uses = nodes.map(() => new Set<number>());
  const runsAtOnce = nodes.map((node) => /\bstatic\b/.test(textOf(node)) || makesCall(node));
  const moduleScope = analyze(program, { ecmaVersion: 2022, sourceType: 'module' }).scopes[1];
  for (const { identifiers, references } of moduleScope.variables) {
    for (const { identifier, from, init } of references) {
      if (init) continue;
      uses[indexOf(identifier)].add(indexOf(identifiers[0]));
      runsAtOnce[indexOf(identifier)] ||= from.variableScope === moduleScope;
    }
  }

  let lastEffect: Statement | undefined;
  statements.forEach((statement, index) => {
    if (runsAtOnce[index]) {
      // It may call whatever it names, and whatever that names in turn.
      const reached = new Set(uses[index]);
      for (const other of reached) uses[other].forEach((further) => reached.add(further));
      statement.needs = [...reached]
        .filter((other) => other < index || nodes[other].type === 'FunctionDeclaration')
        .map((other) => statements[other]);
    }
    if (/^(VariableDeclarator|FunctionDeclaration)$/.test(nodes[index].type)) return;
    if (lastEffect) statement.needs.push(lastEffect);
    lastEffect = statement;
  });
  return statements;
}

/** The nearest order to the given one in which each statement follows all that it needs. */
export function inWorkingOrder(wanted: Statement[]): Statement[] {
  const rank = new Map(wanted.map((statement, index) => [statement, index]));
  const placed = new Set<Statement>();
  const place = (statement: Statement): void => {
    if (placed.has(statement)) return;
    const missing = statement.needs.filter((other) => !placed.has(other));
    missing.sort((a, b) => rank.get(a)! - rank.get(b)!).forEach(place);
    placed.add(statement);
  };
  wanted.forEach(place);
  return [...placed];
}

/** Sorts by a list of keys. A statement that is not listed stays behind its old neighbour. */
export function sortByKeys(statements: Statement[], keys: string[]): Statement[] {
  const unused: (string | undefined)[] = [...keys];
  let rank = -1;
  const ranked = statements.map((statement) => {
    const index = unused.indexOf(statement.key);
    if (index >= 0) unused[(rank = index)] = undefined;
    return { statement, rank };
  });
  return inWorkingOrder(ranked.sort((a, b) => a.rank - b.rank).map(({ statement }) => statement));
}

export function joinStatements(statements: Statement[]): string {
  return statements
    .map(({ text, declares }, index) => {
      if (!declares) return /[;}]$/.test(text) && !/^export/.test(text) ? text : `${text};`;
      const opening = statements[index - 1]?.declares ? '' : 'var ';
      return `${opening}${text}${statements[index + 1]?.declares ? ',' : ';'}`;
    })
    .join('');
}
