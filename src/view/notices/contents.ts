import { isStarted } from '../../session/game.js';
import type { ViewModel } from '../model.js';
import { describeAdvice } from '../speech/advice-text.js';

export interface NoticeButton {
  label: string;
  press(): unknown;
  opensDialog?: boolean;
}

/** Something that stays on show until it is closed, and leaves the table in play. */
export interface Notice {
  /** A `notice` says how the game stands. A `tip` is news about anything else. */
  part: 'notice' | 'tip';
  text: string;
  /** The first is the one most likely wanted. */
  buttons: NoticeButton[];
  dismiss(): void;
}

/** Bad news with the ways out, or the answer to a question about the game. */
function verdictNotice(model: ViewModel): Notice | undefined {
  const { snapshot, state, words, actions } = model;
  const { game, stuck, preferences } = snapshot;
  const advice = snapshot.advice?.kind === 'hint' ? undefined : snapshot.advice;
  if (!game || !(advice || (stuck && !state.dismissed.includes('stuck')))) return undefined;

  const backTo = advice && advice.kind !== 'odds' ? advice.moveCount : undefined;
  const isLost = advice?.kind !== 'odds';
  const mayLookBack = advice ? advice.kind === 'lost' && backTo !== undefined : game.moveCount > 0;
  const opensDialog = isStarted(game);
  const candidates: (NoticeButton | false)[] = [
    backTo !== undefined &&
      actions.can('undo') && { label: words.say('goBack'), press: () => actions.undo(backTo) },
    !advice &&
      game.moveCount > 0 &&
      actions.can('undo') && { label: words.say('undo'), press: () => actions.undo() },
    mayLookBack &&
      !preferences.fairHints &&
      actions.can('hint') && {
        label: words.say('lookBack'),
        press: () => actions.consult('look-back'),
      },
    !advice &&
      actions.can('restart') && {
        label: words.say('restart'),
        press: () => actions.restart(),
        opensDialog,
      },
    isLost &&
      actions.can('new') && {
        label: words.say('newGame'),
        press: () => actions.newGame(),
        opensDialog,
      },
  ];
  return {
    part: 'notice',
    text: advice ? describeAdvice(words, snapshot, advice) : words.say('stuck'),
    buttons: candidates.filter((candidate) => !!candidate),
    dismiss() {
      if (stuck) actions.dismiss('stuck');
      actions.send({ type: 'dismiss-advice' });
    },
  };
}

function storageTip(model: ViewModel): Notice | undefined {
  const { snapshot, state, words, actions } = model;
  if (!snapshot.storageIsFull || state.dismissed.includes('storage')) return undefined;
  return {
    part: 'tip',
    text: words.say('storageFull'),
    buttons: [],
    dismiss: () => actions.dismiss('storage'),
  };
}

function unfinishedTip(model: ViewModel): Notice | undefined {
  const { snapshot, state, words, actions } = model;
  const { displaced } = snapshot;
  if (!displaced || state.dismissed.includes(displaced.id)) return undefined;
  return {
    part: 'tip',
    text: words.say('unfinishedOffer'),
    buttons: [{ label: words.say('continueGame'), press: () => actions.resume(displaced.id) }],
    dismiss: () => actions.dismiss(displaced.id),
  };
}

/** For a player who has never made a move in this game. */
function rulesTip({ snapshot, state, words, actions, appearance }: ViewModel): Notice | undefined {
  const { game, statistics, preferences } = snapshot;
  const isNewcomer =
    !statistics.played && !preferences.knowsRules && !state.dismissed.includes('rules');
  if (!game || game.seed === null || isStarted(game) || !isNewcomer || !appearance.toolbar) return;
  const dismiss = (): unknown => actions.prefer({ knowsRules: true });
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
  return verdictNotice(model) ?? storageTip(model) ?? unfinishedTip(model) ?? rulesTip(model);
}
