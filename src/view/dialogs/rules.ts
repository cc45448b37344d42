import { html, type TemplateResult } from 'lit';
import type { Game } from '../../session/game.js';
import { offers } from '../actions.js';
import type { ViewModel } from '../model.js';
import { describeRules } from '../text/rules-text.js';
import { text } from '../text/text.js';
import type { Phrase } from '../text/words.js';
import { section, type Content } from './content.js';
import { rulesPicture } from './rules-picture.js';

function paragraphs(sentences: (string | false)[]): TemplateResult[] {
  return sentences.flatMap((sentence) => (sentence ? html`<p>${text(sentence)}</p>` : []));
}

export function rules({ snapshot, words }: ViewModel, { position: { ruleset } }: Game): Content {
  const { fairHints, showScore } = snapshot.preferences;
  const help = [
    words.say('helpMoves'),
    offers(snapshot, 'hint') && words.say(fairHints ? 'helpFairHints' : 'helpHints'),
    showScore && words.say(ruleset.scoring as Phrase),
  ];
  const keys = [...words.table.keys, ['P', words.say('pause')]].map(
    ([names, effect]) =>
      html`<dt translate="no">${text(names)}</dt>
        <dd>${text(effect)}</dd>`,
  );
  return {
    title: words.game(ruleset),
    body: html`<div class="halves">
        ${rulesPicture(words, ruleset)}
        <ul class="rule-list">
          ${describeRules(words, ruleset).map((rule) => html`<li>${text(rule)}</li>`)}
        </ul>
      </div>
      ${section(words, 'howToPlay', paragraphs(help))}
      ${section(words, 'keyboard', html`<dl class="keys">${keys}</dl>`)}`,
  };
}
