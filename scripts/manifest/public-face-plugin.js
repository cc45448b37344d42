const CLASS_NAME = 'SolitaireGame';
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

function isPublic({ name, privacy = 'public' }) {
  return privacy === 'public' && !name.startsWith('#');
}

function publicFaceOf(declarations) {
  const declared = (name) => declarations.find((declaration) => declaration.name === name);
  const element = declarations.find(({ kind, name }) => kind === 'class' && name === CLASS_NAME);
  // The analyser gives a default that is a constant by its name.
  const members = element.members
    .filter(isPublic)
    .map((member) => ({ ...member, default: declared(member.default)?.default ?? member.default }));
  // It also shuffles attributes out of source order.
  const attributes = members.flatMap((member) =>
    element.attributes
      .filter(({ fieldName }) => fieldName === member.name)
      .map((attribute) => ({ ...attribute, default: member.default })),
  );
  const face = { ...element, members, attributes, tagName: 'solitaire-game', customElement: true };

  const undescribed = LISTS.flatMap((list) => face[list]).filter((item) => !item.description);
  if (undescribed.length) {
    throw new Error(
      `${CLASS_NAME} needs JSDoc for: ${undescribed.map(({ name }) => name).join(', ')}`,
    );
  }
  return face;
}

/** Keeps what is public, and points at the built modules, since the source is not in the package. */
export function publicFacePlugin() {
  return {
    name: 'public-face',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const element = publicFaceOf(manifest.modules.flatMap((module) => module.declarations));
      const declaration = { name: CLASS_NAME, module: 'dist/element.js' };
      const classExport = { kind: 'js', name: CLASS_NAME, declaration };
      const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
      const kind = 'javascript-module';
      manifest.readme = 'README.md';
      manifest.modules = [
        { kind, path: declaration.module, declarations: [element], exports: [classExport] },
        { kind, path: 'dist/index.js', declarations: [], exports: [classExport, definition] },
      ];
    },
  };
}
