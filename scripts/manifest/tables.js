const code = (text) => (text ? `\`${text}\`` : '');

function table(headings, rows) {
  const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  return [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}

function signature({ name, static: isStatic, parameters = [] }) {
  const list = parameters.map(({ name, optional, type }) => {
    return `${name}${optional ? '?' : ''}: ${type.text}`;
  });
  return `${isStatic ? 'static ' : ''}${name}(${list.join(', ')})`;
}

/** For each table: its headings, its items, and the cells that come before the description. */
const TABLES = {
  attributes: [
    ['attribute', 'property', 'type', 'default'],
    (element) => element.attributes,
    (attribute) => [attribute.name, attribute.fieldName, attribute.type.text, attribute.default],
  ],
  properties: [
    ['property', 'type'],
    ({ members }) => members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ({ name, type }) => [name, type?.text],
  ],
  methods: [
    ['method', 'returns'],
    ({ members }) => members.filter(({ kind }) => kind === 'method'),
    (method) => [signature(method), method.return?.type.text],
  ],
  events: [['event'], (element) => element.events, ({ name }) => [name]],
  slots: [['slot'], (element) => element.slots, ({ name }) => [name]],
  parts: [['part'], (element) => element.cssParts, ({ name }) => [name]],
  'custom-properties': [['property'], (element) => element.cssProperties, ({ name }) => [name]],
};

/** Rewrites what stands between `<!-- generated: NAME -->` and `<!-- end -->`. */
export function fillTables(page, element) {
  return page.replace(
    /(<!-- generated: ([\w-]+) -->)[^]*?(<!-- end -->)/g,
    (_, open, name, end) => {
      const [headings, itemsOf, cellsOf] = TABLES[name];
      const rows = itemsOf(element).map((item) => [...cellsOf(item).map(code), item.description]);
      return `${open}\n\n${table([...headings, 'description'], rows)}\n\n${end}`;
    },
  );
}
