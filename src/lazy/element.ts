// What the loader fetches: enough to deal and to draw a board. The rest follows as it is needed.

import { defineElement } from '../define.js';
import { numberSpelling } from '../engine/seed.js';
import { moreFamilies } from '../games/catalog.js';
import { interactionCode } from '../host/interaction-starter.js';
import '../host/offer-modes.js';
import { importer } from '../storage/site-data.js';
import { offerLanguage } from '../view/text/languages.js';

interactionCode.fetch = async () => (await import('../host/interaction.js')).Interaction;
moreFamilies.fetch = () => import('../host/more-games.js');
numberSpelling.fetch = interactionCode.fetch;
importer.fetch = () => import('../storage/import.js');

offerLanguage('de', async () => (await import('../locales/tables/de.js')).default);
offerLanguage('es', async () => (await import('../locales/tables/es.js')).default);
offerLanguage('fr', async () => (await import('../locales/tables/fr.js')).default);

export const SolitaireGame = defineElement();
