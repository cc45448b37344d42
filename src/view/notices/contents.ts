import type { ViewModel } from '../model.js';
import { saveBackup } from '../save-backup.js';
import { STORAGE_PHRASES } from '../speech/news.js';
import type { Notice } from './notice.js';
import { verdictNotice } from './verdict.js';

const LONGEST_CODE = 40;
/** A newcomer who has made this many moves has found their way without the rules. */
const FIRST_MOVES = 3;

/** Games are not being kept, or will soon have no more room. */
function storageTip(model: ViewModel): Notice | undefined {
  const { snapshot, state, words, actions, page } = model;
  const trouble = snapshot.storageTrouble;
  if (!trouble || !page.exportData || state.dismissed.includes(trouble)) return undefined;
  const command = { type: 'clear-oldest' } as const;
  const clear = {
    label: words.say('clearOldest'),
    press: () =>
      actions.ask({ title: 'confirmClear', cost: 'clearCost', answer: 'clearOldest', command }),
    opensDialog: true,
  };
  const backup = { label: words.say('saveBackup'), press: () => saveBackup(model) };
  return {
    part: 'tip',
    text: words.say(STORAGE_PHRASES[trouble]),
    buttons: trouble === 'crowded' ? [backup, clear] : [backup],
    dismiss: () => actions.dismiss(trouble),
  };
}

function notLoadedTip({ state, words, actions }: ViewModel): Notice | undefined {
  if (!state.retryLoad) return undefined;
  return {
    part: 'tip',
    text: words.say('notLoaded'),
    buttons: [{ label: words.say('tryAgain'), press: state.retryLoad }],
    dismiss: () => actions.set({ retryLoad: undefined }),
  };
}

function brokenLinkTip({
  snapshot,
  state,
  words,
  actions,
  appearance,
}: ViewModel): Notice | undefined {
  const { brokenLink } = appearance;
  if (!brokenLink || !snapshot.game || state.dismissed.includes('link')) return undefined;
  return {
    part: 'tip',
    text: words.say(brokenLink.phrase, { code: brokenLink.code.slice(0, LONGEST_CODE) }),
    buttons: [],
    dismiss: () => actions.dismiss('link'),
  };
}

/** The way back to the game that was just given up, or that the page's own deal displaced. */
function replacedTip({ snapshot, state, words, actions }: ViewModel): Notice | undefined {
  const game = snapshot.replaced;
  if (!game || !actions.allows({ type: 'resume', game })) return undefined;
  const name = `${game.id} ${game.revision}`;
  if (state.dismissed.includes(name)) return undefined;
  const isGivenUp = game.givenUpAt !== undefined;
  const label = words.say(isGivenUp ? 'bringBack' : 'continueGame');
  return {
    part: 'tip',
    text: words.say(isGivenUp ? 'gaveUp' : 'unfinishedOffer'),
    buttons: [{ label, press: () => actions.send({ type: 'resume', game }) }],
    dismiss: () => actions.dismiss(name),
  };
}

/** For a reader who has just begun a game that is new to them, and that few people know. */
function rulesTip({ snapshot, state, words, actions, appearance }: ViewModel): Notice | undefined {
  const { game, preferences } = snapshot;
  const mayWantRules =
    state.touched &&
    !snapshot.advice &&
    state.isNewcomer &&
    !preferences.knowsRules &&
    !state.dismissed.includes('rules');
  if (!game || game.seed === null || !mayWantRules || !appearance.toolbar) return undefined;
  if (game.position.ruleset.isWellKnown || game.moves.length >= FIRST_MOVES) return undefined;
  const dismiss = (): unknown => actions.send({ type: 'prefer', choices: { knowsRules: true } });
  return {
    part: 'tip',
    text: words.say('rulesPointer', { game: words.game(game.position.ruleset) }),
    buttons: [
      { label: words.say('seeRules'), press: () => actions.open('rules'), opensDialog: true },
    ],
    dismiss,
  };
}

/** The most pressing notice, if there is any. */
export function noticeOf(model: ViewModel): Notice | undefined {
  if (model.state.dialog || model.snapshot.thinking) return undefined;
  return (
    verdictNotice(model) ??
    brokenLinkTip(model) ??
    replacedTip(model) ??
    storageTip(model) ??
    notLoadedTip(model) ??
    rulesTip(model)
  );
}
