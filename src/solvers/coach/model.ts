import type { Ruleset } from '../../engine/ruleset.js';
import { isBuiltIn } from '../../games/catalog.js';
import { freeCellRulesOf } from '../../games/freecell.js';
import { isSpider } from '../../games/spider.js';
import { isStockAndWaste, rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { yukonRulesOf } from '../more-families.js';

/** The id of a tuned game that is played much like this one, if there is any. */
function modelOf(ruleset: Ruleset): string | undefined {
  if (freeCellRulesOf(ruleset)) return 'freecell';
  if (yukonRulesOf(ruleset)) return 'yukon';
  if (!isStockAndWaste(ruleset)) return isSpider(ruleset) ? 'spider' : undefined;
  const { build, redeals, runsMove, turn, columns } = rulesOf({ ruleset });
  if (redeals === 'unlimited') return turn > 1 ? 'klondike-draw-three' : 'klondike';
  if (redeals) return 'chinaman';
  if (build !== 'same-suit') return 'thumb-and-pouch';
  return Math.max(...columns) > 1 ? 'forty-thieves' : runsMove ? 'threes-company' : 'deuces';
}

/** A built-in game's own row of a table, or else its model's. A host's id says nothing of its rules. */
export function rowFor<Row>(rows: Record<string, Row>, ruleset: Ruleset): Row | undefined {
  const id = isBuiltIn(ruleset) && ruleset.id in rows ? ruleset.id : modelOf(ruleset);
  return id ? rows[id] : undefined;
}
