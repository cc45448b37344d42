/** The little that the block uses of the globals in WordPress's editor. */
declare const wp: {
  blocks: {
    registerBlockType(name: string, settings: object): void;
    getBlockType(name: string): {
      attributes: Record<string, { type: string; description?: string; property?: string }>;
    };
  };
  blockEditor: { InspectorControls: unknown; PanelColorSettings: unknown; useBlockProps(): object };
  components: Record<
    | 'Disabled'
    | 'PanelBody'
    | 'SelectControl'
    | 'TextareaControl'
    | 'TextControl'
    | 'ToggleControl',
    unknown
  >;
  element: { createElement(type: unknown, props: object, ...children: unknown[]): unknown };
};

/** What the plugin tells its editor script. */
declare const solitaireSite: { language: string };

/** The languages that the game speaks besides English. The build fills this in. */
declare const LANGUAGE_TAGS: string[];
