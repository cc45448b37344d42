// Made by scripts/solved-seeds.ts. Any change to a list, even to its length, changes daily deals.

import type { SeedList } from '../solved-seeds.js';

// prettier-ignore
export const MORE_SOLVED_SEEDS: Record<string, SeedList> = {
  'pyramid': [6, 'hmdipklckaTmvflalserjtRsbnigAStdamvtEiEdjoyoeShctbcictiazstdV'],
  'tripeaks': [46, 'aatlcnat'],
  'golf': [3, 'ccpiadtbehsnvprgEltmkomsukeAretntRfshindlMirssqdschtneLctnskldgwegscennRkqnllaoodyoeahlteedhvyrkoKrIBrcrmdfhalveogeredeeqN'],
  'yukon': [8, 'nceitnttseroadeteooepnfieieunnryeosnetlutnarnl'],
};
