import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dealsFaceUp } from '../../../engine/deal.js';
import type { Preferences } from '../../../storage/preferences.js';
import { offers } from '../../actions.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import type { Phrase } from '../../text/words.js';
import { section } from '../content.js';

type Switch = Exclude<keyof Preferences, 'difficulty' | 'knowsRules'>;

const DIFFICULTIES: Preferences['difficulty'][] = ['any', 'easy', 'medium', 'hard'];

function checkbox(
  { snapshot, words, actions }: ViewModel,
  name: Switch,
  label: Phrase = name,
): TemplateResult {
  const change = ({ target }: Event): unknown =>
    actions.send({ type: 'prefer', choices: { [name]: (target as HTMLInputElement).checked } });
  return html`<label class="choice">
    ${text(words.say(label))}
    <input
      type="checkbox"
      part="checkbox"
      .checked=${live(snapshot.preferences[name])}
      @change=${change}
    />
  </label>`;
}

function difficultyChooser({ snapshot, words, actions }: ViewModel): TemplateResult {
  const change = ({ target }: Event): unknown => {
    const difficulty = DIFFICULTIES[(target as HTMLSelectElement).selectedIndex];
    return actions.send({ type: 'prefer', choices: { difficulty } });
  };
  return html`<label class="choice">
    ${text(words.say('difficulty'))}
    <select part="select" @change=${change}>
      ${DIFFICULTIES.map(
        (level) =>
          html`<option value=${level} .selected=${live(level === snapshot.preferences.difficulty)}>
            ${text(words.table.tiers[level])}
          </option>`,
      )}
    </select>
  </label>`;
}

/** The player's choices. Those that the host has made pointless are left out. */
export function options(model: ViewModel): unknown {
  const { snapshot, words } = model;
  const choosesDeals = offers(snapshot, 'new');
  const choosesHints = offers(snapshot, 'hint') && !snapshot.fairOnly;
  const group = (heading: Phrase, rows: unknown[]): TemplateResult =>
    section(words, heading, html`<div class="choices">${rows}</div>`);
  const deals = [
    group('dealOptions', [checkbox(model, 'winnable'), difficultyChooser(model)]),
    html`<p class="note">${text(words.say('difficultyNote'))}</p>`,
  ];
  const fairLabel =
    snapshot.ruleset && dealsFaceUp(snapshot.ruleset) ? 'explainedHints' : 'fairHints';
  const play = [
    checkbox(model, 'autoPlay'),
    choosesHints ? checkbox(model, 'fairHints', fairLabel) : nothing,
  ];
  const looks: Switch[] = ['fourColor', 'leftHanded', 'showScore', 'hideClock', 'sound'];
  return [
    choosesDeals ? deals : nothing,
    group('playOptions', play),
    group(
      'tableOptions',
      looks.map((name) => checkbox(model, name)),
    ),
  ];
}
