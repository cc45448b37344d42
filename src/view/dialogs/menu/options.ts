import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dealsFaceUp } from '../../../engine/deal.js';
import { CHOICES, type Choice, type Preferences } from '../../../storage/preferences.js';
import { offers } from '../../actions.js';
import { themeOf } from '../../board/look.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import type { Phrase } from '../../text/words.js';
import { section } from '../content.js';

type Switch = Exclude<keyof Preferences, Choice | 'knowsRules'>;

function checkbox(
  { snapshot, words, actions }: ViewModel,
  name: Switch,
  label = name as Phrase,
): TemplateResult {
  const change = ({ target }: Event): unknown =>
    actions.send({ type: 'prefer', choices: { [name]: (target as HTMLInputElement).checked } });
  return html`<label class="choice" part=${name === 'picking' ? 'pick' : nothing}>
    ${text(words.say(label))}
    <input
      type="checkbox"
      part="checkbox"
      .checked=${live(snapshot.preferences[name])}
      @change=${change}
    />
  </label>`;
}

/** `names` has the words for each of the `values`. */
function chooser(
  { snapshot, words, actions }: ViewModel,
  name: Choice,
  names: Record<string, string>,
  values: readonly string[] = CHOICES[name],
  chosen: string = snapshot.preferences[name],
): TemplateResult {
  const change = ({ target }: Event): unknown =>
    actions.send({ type: 'prefer', choices: { [name]: (target as HTMLSelectElement).value } });
  return html`<label class="choice">
    ${text(words.say(name))}
    <select part="select" @change=${change}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${text(names[value])}</option>`)}
    </select>
  </label>`;
}

/** The host's own theme is always among the choices, so that the player can return to it. */
function looks(model: ViewModel): TemplateResult[] {
  const { appearance, words } = model;
  if (!appearance.themes.length) return [];
  const themes = [...new Set([appearance.theme, ...appearance.themes])];
  return [
    chooser(model, 'theme', words.table.themes, themes, themeOf(model)),
    chooser(model, 'back', words.table.backs),
  ];
}

/** The player's choices. Those that the host has made pointless are left out. */
export function options(model: ViewModel): unknown {
  const { snapshot, words } = model;
  const choosesHints = offers(snapshot, 'hint') && !snapshot.fairOnly;
  const fairLabel = dealsFaceUp(snapshot.ruleset!) ? 'explainedHints' : 'fairHints';
  const boxes = (...names: Switch[]): TemplateResult[] =>
    names.map((name) => checkbox(model, name));
  const group = (heading: Phrase, rows: unknown[]): TemplateResult =>
    section(words, heading, html`<div class="choices">${rows}</div>`);
  const deals = [
    group('dealOptions', [boxes('winnable'), chooser(model, 'difficulty', words.table.tiers)]),
    html`<p class="note">${text(words.say('difficultyNote'))}</p>`,
  ];
  return [
    offers(snapshot, 'new') ? deals : nothing,
    group('playOptions', [
      boxes('autoPlay'),
      checkbox(model, 'picking', 'pickHelp'),
      choosesHints ? checkbox(model, 'fairHints', fairLabel) : nothing,
    ]),
    group('tableOptions', [
      looks(model),
      boxes('largePrint', 'fourColor', 'leftHanded', 'stockAtTop', 'showScore', 'hideClock'),
      chooser(model, 'speed', words.table.speeds),
      boxes('sound'),
    ]),
  ];
}
