import type { Command } from '../../session/commands.js';
import { lookedBackTo } from '../../session/snapshot.js';
import { markedMoves } from '../advice/looking-back.js';
import type { ViewModel } from '../model.js';
import { describeAdvice } from '../speech/advice-text.js';
import type { Phrase } from '../text/words.js';
import type { Notice } from './notice.js';

type Way = [label: Phrase, command: Command];

/** What the player may do next, with the likeliest first. */
function waysOn({ snapshot }: ViewModel): (Way | false)[] {
  const { game, advice, stuck, preferences } = snapshot;
  const lookBack: Way | false = !preferences.fairHints && ['lookBack', { type: 'look-back' }];
  const newGame: Way = ['newGame', { type: 'new-game' }];
  if (lookedBackTo(snapshot) !== undefined) {
    return [
      ['playOn', { type: 'undo', backTo: lookedBackTo(snapshot) }],
      ['returnToGame', { type: 'dismiss-advice' }],
    ];
  }
  if (advice?.kind === 'odds' && !stuck) return [];
  if (advice?.kind === 'lost' || advice?.kind === 'look-back') {
    const backTo = advice.moveCount;
    return backTo === undefined
      ? [newGame]
      : [['goBack', { type: 'undo', backTo }], lookBack, newGame];
  }
  const hasMoves = game!.moveCount > 0;
  return [
    hasMoves && ['undo', { type: 'undo' }],
    hasMoves && stuck && lookBack,
    ['restart', { type: 'restart' }],
    newGame,
  ];
}

/** Bad news with the ways out, or the answer to a question about the game. */
export function verdictNotice(model: ViewModel): Notice | undefined {
  const { snapshot, state, words, actions } = model;
  const { game, stuck } = snapshot;
  const advice = snapshot.advice?.kind === 'hint' ? undefined : snapshot.advice;
  if (!game || !(advice || (stuck && !state.dismissed.includes('stuck')))) return undefined;

  const sentences = advice ? describeAdvice(words, snapshot, advice) : [words.say('stuck')];
  const marks = advice ? markedMoves(snapshot).map(({ mark }) => mark) : [];
  return {
    part: 'notice',
    legend: marks.map((mark, index) => ({ mark, text: sentences[index] })),
    text: sentences.slice(marks.length).join(' '),
    buttons: waysOn(model).flatMap((way) =>
      way && actions.allows(way[1])
        ? { label: words.say(way[0]), press: () => actions.send(way[1]) }
        : [],
    ),
    dismiss() {
      if (stuck && !marks.length) actions.dismiss('stuck');
      actions.send({ type: 'dismiss-advice' });
    },
  };
}
