import { byId, setText } from '../dom.js';
import type { Artwork } from './colors.js';
import { controlsThatApply, type Design } from './design.js';
import { field, type Fields } from './fields.js';

const TYPED_FIELDS = ['seed', 'fontName', 'folder'];

export function showControlsThatApply(fields: Fields, { colors, backImage }: Artwork): void {
  const { allGames, ...others } = controlsThatApply(fields);
  for (const [name, applies] of Object.entries(others)) {
    field(name).closest('label')!.hidden = !applies;
  }
  field('allGames').disabled = !allGames;
  field('card-back').disabled = !!backImage;

  byId('toolbar-note').hidden = !!fields.toolbar;
  byId('blend-note').hidden = fields.theme !== 'blend';
  byId('own-colors').hidden = !Object.keys(colors).length;
  byId('remove-image').hidden = !backImage;
}

/** Says under each field why it cannot work. */
export function showProblems({ problems }: Design): void {
  for (const name of TYPED_FIELDS) {
    field(name).setAttribute('aria-invalid', `${name in problems}`);
    setText(byId(`${name}-problem`), problems[name] ?? '');
  }
}
