import { controls, type EditProps, type Options } from './controls.js';

const BLOCK = 'solitaire-game/game';

const { createElement } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;

/** The game as visitors will see it, but taking no input and storing nothing. */
function preview(options: Options): unknown {
  // The editor is in its user's language, which need not be the site's.
  const attributes: Options = { lang: solitaireSite.language };
  const style: Options = {};
  const known = wp.blocks.getBlockType(BLOCK).attributes;
  for (const [name, { description, property }] of Object.entries(known)) {
    const value = options[name];
    // The attributes that WordPress adds to every block have no description.
    if (!value || !description) continue;
    if (property) style[property] = value;
    else attributes[name] = value === true ? 'true' : value;
  }
  const game = createElement('solitaire-game', { ...attributes, style, 'no-storage': '' });
  return createElement(wp.components.Disabled, {}, game);
}

wp.blocks.registerBlockType(BLOCK, {
  edit: (props: EditProps) =>
    createElement(
      'div',
      useBlockProps(),
      createElement(InspectorControls, {}, ...controls(props)),
      preview(props.attributes),
    ),
  // The server writes the tag, so WordPress has no markup to strip from an author's post.
  save: () => null,
});
