/** The element's public names, which the build takes from custom-elements.json. */
declare const EVENT_NAMES: string[];
declare const CUSTOM_PROPERTY_NAMES: string[];
