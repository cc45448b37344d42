// `game` and `setDay` belong to the page: see site.ts.
import { OWN_RULES } from './element.js';
import { RELEASED_GAMES, type Site } from './site.js';

const SEEDS = [1, '42', 'Lunch break', ' lunch break ', 'Żółw 🂡'];
const DAYS = ['1999-12-31', '2026-12-25', '2027-01-01', '2028-02-29', '2031-07-04', '2099-10-10'];

/** The cards that the element deals for some seeds in every game, and days in the built-in ones. */
export async function surveyDeals(site: Site) {
  await site.visit({ path: '/deals', attributes: 'no-storage', day: DAYS[0] });
  return site.tab.evaluate(
    async (variants, rules, seeds, days) => {
      game.constructor.defineVariant('own-game', rules);
      const dealOf = async (options) => {
        const other = Object.assign(new game.constructor(), { noStorage: true, ...options });
        const dealt = new Promise((resolve) => other.addEventListener('deal', resolve));
        document.body.append(other);
        const { detail } = await dealt;
        const { stock, foundations, tableau } = other.layout;
        other.remove();
        const piles = [stock, foundations.flat(), ...tableau.flatMap(({ down, up }) => [down, up])];
        return `${detail.seed} = ${piles.map((cards) => cards.join('')).join('/')}`;
      };

      const deals = {};
      for (const variant of [...variants, 'own-game']) {
        for (const seed of seeds)
          deals[`${variant}, seed ${seed}`] = await dealOf({ variant, seed });
        for (const day of variants.includes(variant) ? days : []) {
          setDay(day);
          deals[`${variant} on ${day}`] = await dealOf({ variant, daily: true });
        }
      }
      return deals;
    },
    RELEASED_GAMES,
    OWN_RULES,
    SEEDS,
    DAYS,
  );
}
