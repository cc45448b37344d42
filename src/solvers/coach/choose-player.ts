import type { Ruleset } from '../../engine/ruleset.js';
import { judgeGolf } from '../golf/judge.js';
import { judgePyramid } from '../pyramid/judge.js';
import { clearingPlayer } from './clearing-player.js';
import { rowFor } from './model.js';
import { plainPlayer } from './plain-player.js';
import type { Player } from './player.js';
import { styleFrom, type Style } from './style.js';
import { suitsTunedPlayer, tunedPlayer } from './tuned-player.js';
import { WEIGHTS } from './weights.js';
import { yukonPlayer } from './yukon-player.js';
import { isGame, yukonRulesOf } from '../more-families.js';

/** Undefined for a game that the tuned player does not know. */
export function styleFor(ruleset: Ruleset): Style | undefined {
  const weights = suitsTunedPlayer(ruleset) && rowFor(WEIGHTS, ruleset);
  return weights ? styleFrom(weights) : undefined;
}

/** The quick player of a game or, with a `whim`, a casual one who looks less far and misjudges. */
export function playerFor(ruleset: Ruleset, whim = 0): Player {
  if (isGame(ruleset, 'pyramid')) return clearingPlayer(judgePyramid, whim);
  if (isGame(ruleset, 'golf') || isGame(ruleset, 'tripeaks'))
    return clearingPlayer(judgeGolf, whim);
  if (yukonRulesOf(ruleset)) return yukonPlayer(whim);
  const style = styleFor(ruleset);
  if (!style) return plainPlayer(whim);
  return tunedPlayer(whim ? { ...style, reach: style.reach >> 2, whim } : style);
}
