/** The little that the block uses of the globals in WordPress's editor. */
declare const wp: {
  blocks: {
    registerBlockType(name: string, settings: object): void;
    getBlockType(name: string): {
      attributes: Record<string, { type: string; description?: string }>;
    };
  };
  blockEditor: { InspectorControls: unknown; useBlockProps(): object };
  components: Record<'Disabled' | 'PanelBody' | 'TextControl' | 'ToggleControl', unknown>;
  element: { createElement(type: unknown, props: object, ...children: unknown[]): unknown };
};
