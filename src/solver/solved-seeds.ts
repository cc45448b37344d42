// Made by scripts/solved-seeds.ts. Any change to a list, even to its length, changes daily deals.

import type { SeedList } from './seed-lists.js';

// prettier-ignore
export const SOLVED_SEEDS: Record<string, SeedList> = {
  'threes-company': [6, 'rIrtlatcautntneetaooecnnilaettnroeetlcntsesrasrtneoattiseteranneansnnsilbtodetraroatieeeenienyiiftrsarleenwetneabtntandrsd'],
  'thumb-and-pouch': [487, 'iet'],
  'klondike': [12, 'ceontirtssjneehletoeineeturofssfymdrseordisndlswenclstenlsdnl'],
  'chinaman': [10, 'thmtdmtricnavtaCpotsKnnpagsteenlnosih'],
  'forty-thieves': [1, 'hsftrttnrrrettsetetcrlneeoneioasrillogoadpintuehtisneltnanitmeeccsiitnlidtestenofescttiesnnyrwrnpcsuvhtrornosrsnettnteesvn'],
  'deuces': [3, 'reensntraeinrrsanseentteeteinsesneitinsreeeeotnerastienesnheeeptuioeihtensleetttcsrenecrietsttnlietettenetttestseeoahirrst'],
};
