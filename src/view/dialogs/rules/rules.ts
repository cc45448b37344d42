import { html, type TemplateResult } from 'lit';
import { dealsFaceUp } from '../../../engine/deal.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { Game } from '../../../session/play/game.js';
import type { Snapshot } from '../../../session/snapshot.js';
import { offers } from '../../actions.js';
import type { ViewModel } from '../../model.js';
import { describeRules } from './sentences.js';
import { text } from '../../text/text.js';
import type { Phrase } from '../../text/words.js';
import { section, type Content, type DialogModule } from '../content.js';
import { rulesPicture } from './picture.js';
import { rulesStyles } from './styles.js';

/** The row of Enter and Space in the list of keys, which each language names in its own way. */
const PICKING_KEYS = 3;

function paragraphs(sentences: string[]): TemplateResult[] {
  return sentences.flatMap((sentence) => (sentence ? html`<p>${text(sentence)}</p>` : []));
}

function hintPhrases(snapshot: Snapshot, ruleset: Ruleset): Phrase[] {
  const showsWins = offers(snapshot, 'show-me');
  const isOpen = dealsFaceUp(ruleset);
  if (!offers(snapshot, 'hint')) return [];
  if (snapshot.preferences.fairHints) return [isOpen ? 'helpOpenFairHints' : 'helpFairHints'];
  if (isOpen) return showsWins ? ['helpOpenHints', 'helpShowMe'] : ['helpOpenHints'];
  return [showsWins ? 'helpHints' : 'helpSolverHints'];
}

function contentOf(model: ViewModel, { position: { ruleset } }: Game): Content {
  const { snapshot, words } = model;
  const scoring = snapshot.preferences.showScore ? (ruleset.scoring as Phrase[]) : [];
  const tapping = ruleset.pairsGoTo ? 'helpPairs' : 'helpTaps';
  const moving: Phrase = ruleset.playsOnPick ? tapping : 'helpMoves';
  const help = [[moving], hintPhrases(snapshot, ruleset), scoring].map((phrases) =>
    phrases.map((phrase) => words.say(phrase)).join(' '),
  );
  // Translations keep the letters, so these name the same keys in every language.
  const applies: Record<string, boolean> = {
    D: !!ruleset.draw,
    F: !ruleset.playsOnPick,
    W: ruleset.places.some(({ role }) => role.fan === 'spread'),
    H: offers(snapshot, 'hint'),
    'Z, Y': offers(snapshot, 'undo'),
  };
  const overlaps = ruleset.places.some(({ role }) => role.coveredBy);
  const playsAtOnce = ruleset.playsOnPick && !ruleset.pairsGoTo;
  const playing = playsAtOnce && words.table.keys.find(([names]) => names === 'Q')?.[1];
  const effectOf = (names: string, effect: string): string => {
    if (overlaps && names.startsWith('1')) return words.say('keyFreeCard');
    return playing && names === words.table.keys[PICKING_KEYS]?.[0] ? playing : effect;
  };
  const keys = [...words.table.keys, ['P', words.say('pause')]]
    .filter(([names]) => applies[names] ?? true)
    .map(
      ([names, effect]) =>
        html`<dt translate="no">${text(names)}</dt>
          <dd>${text(effectOf(names, effect))}</dd>`,
    );
  return {
    title: words.game(ruleset),
    body: html`<div class="halves">
        ${rulesPicture(model, ruleset)}
        <ul class="rule-list">
          ${describeRules(words, ruleset).map((rule) => html`<li>${text(rule)}</li>`)}
        </ul>
      </div>
      ${section(words, 'howToPlay', paragraphs(help))}
      ${section(words, 'keyboard', html`<dl class="keys">${keys}</dl>`)}`,
  };
}

export const rules: DialogModule = {
  styles: rulesStyles,
  isForReading: true,
  content: (model) => model.snapshot.game && contentOf(model, model.snapshot.game),
};
