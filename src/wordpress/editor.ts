const BLOCK = 'solitaire-game/game';

type Options = Record<string, string | boolean | undefined>;

interface EditProps {
  attributes: Options;
  setAttributes(changes: Options): void;
}

const { createElement } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const { Disabled, PanelBody, TextControl, ToggleControl } = wp.components;

/** The element's attributes. Those that WordPress adds to every block have no description. */
function gameAttributes(): { name: string; type: string; help: string }[] {
  return Object.entries(wp.blocks.getBlockType(BLOCK).attributes).flatMap(
    ([name, { type, description }]) =>
      description ? { name, type, help: description.replaceAll('`', '') } : [],
  );
}

function controls({ attributes, setAttributes }: EditProps): unknown[] {
  return gameAttributes().map(({ name, type, help }) => {
    const onChange = (value: string | boolean): void =>
      setAttributes({ [name]: value || undefined });
    const shared = { label: name, help, onChange };
    return type === 'boolean'
      ? createElement(ToggleControl, { ...shared, checked: !!attributes[name] })
      : createElement(TextControl, { ...shared, value: attributes[name] ?? '' });
  });
}

/** The game as visitors will see it, but taking no input and storing nothing. */
function preview(options: Options): unknown {
  const chosen = gameAttributes()
    .filter(({ name }) => options[name])
    .map(({ name }) => [name, options[name] === true ? '' : options[name]]);
  const game = createElement('solitaire-game', { ...Object.fromEntries(chosen), 'no-storage': '' });
  return createElement(Disabled, {}, game);
}

wp.blocks.registerBlockType(BLOCK, {
  edit(props: EditProps) {
    const panel = createElement(PanelBody, { title: 'Game' }, ...controls(props));
    return createElement(
      'div',
      useBlockProps(),
      createElement(InspectorControls, {}, panel),
      preview(props.attributes),
    );
  },
  // The server writes the tag, so WordPress has no markup to strip from an author's post.
  save: () => null,
});
