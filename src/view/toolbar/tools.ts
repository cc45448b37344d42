import { isWon } from '../../engine/position.js';
import type { Feature } from '../../session/setup.js';
import { offers } from '../actions.js';
import type { IconName } from '../controls/icons.js';
import type { ViewModel } from '../model.js';
import type { DialogName } from '../view-state.js';

export interface Tool {
  /** Its part name, and the name of its icon. */
  name: IconName;
  label: string;
  /** What a screen reader calls it, where that is longer. */
  spokenLabel?: string;
  /** Says what it does, where its name does not. */
  explanation?: string;
  press(): unknown;
  enabled?: boolean;
  pressed?: boolean;
  opensDialog?: boolean;
  /** For the button of the list of further tools: whether that is open, and has a tool switched on. */
  expanded?: boolean;
  marked?: boolean;
}

/** The tools that the host and the browser allow. */
export function toolsOf({ snapshot, state, words, actions, page }: ViewModel): Tool[] {
  const { game, pausedBy } = snapshot;
  const isLive = !!game && !pausedBy;
  const isUnwon = !!game && !isWon(game.position);
  const gated = (feature: Feature, tool: Tool): Tool[] => (offers(snapshot, feature) ? [tool] : []);
  const opener = (name: DialogName & IconName & ('rules' | 'menu')): Tool => ({
    name,
    label: words.say(name),
    press: () => actions.open(state.dialog === name ? undefined : name),
    enabled: !!game && pausedBy !== 'host',
    opensDialog: true,
  });
  const togglePicking = (): void => {
    actions.open();
    actions.set({ picking: !state.picking, toast: undefined });
    if (!state.picking) actions.tell(words.say('pickOn'));
  };
  const fullScreen = (press: () => void): Tool => ({
    name: 'full-screen',
    label: words.say('fullScreen'),
    press,
    pressed: state.fullScreen,
  });

  return [
    ...gated('new', {
      name: 'new',
      label: words.say('new'),
      spokenLabel: words.say('newGame'),
      press: () => actions.send({ type: 'new-game' }),
      enabled: !pausedBy,
    }),
    ...gated('restart', {
      name: 'restart',
      label: words.say('restart'),
      press: () => actions.send({ type: 'restart' }),
      enabled: isLive,
    }),
    ...gated('undo', {
      name: 'undo',
      label: words.say('undo'),
      press: () => actions.send({ type: 'undo' }),
      enabled: isLive && game.moveCount > 0,
    }),
    ...gated('undo', {
      name: 'redo',
      label: words.say('redo'),
      press: () => actions.send({ type: 'redo' }),
      enabled: isLive && game.moveCount < game.moves.length,
    }),
    ...gated('hint', {
      name: 'hint',
      label: words.say('hint'),
      press: () => actions.send({ type: 'hint' }),
      enabled: isLive && isUnwon,
    }),
    {
      name: 'pick',
      label: words.say('pick'),
      explanation: words.say('pickHelp'),
      press: togglePicking,
      enabled: isLive,
      pressed: state.picking,
    },
    {
      name: 'pause',
      label: words.say('pause'),
      press: () => actions.togglePause(),
      enabled: isUnwon && pausedBy !== 'host',
      pressed: !!pausedBy,
    },
    ...(page.toggleFullScreen ? [fullScreen(page.toggleFullScreen)] : []),
    opener('rules'),
    opener('menu'),
  ];
}
