import type { Ruleset } from '../../engine/ruleset.js';
import { rowFor } from './model.js';
import { plainPlayer } from './plain-player.js';
import type { Player } from './player.js';
import { styleFrom } from './style.js';
import { suitsTunedPlayer, tunedPlayer } from './tuned-player.js';
import { WEIGHTS } from './weights.js';

/** The best player of a game or, with a `whim`, a casual one who looks less far and misjudges. */
export function playerFor(ruleset: Ruleset, whim = 0): Player {
  const weights = suitsTunedPlayer(ruleset) && rowFor(WEIGHTS, ruleset);
  if (!weights) return plainPlayer(whim);
  const style = styleFrom(weights);
  return tunedPlayer(whim ? { ...style, reach: style.reach >> 2, whim } : style);
}
