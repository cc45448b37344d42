import type { SolitaireText } from '../view/text/english.js';
import { register } from './register.js';

/** German. Written by a language model, and not reviewed by a native speaker. */
const german: Partial<SolitaireText> = {
  gameNames: {},

  // Cards. Their names take no article, because the ranks differ in gender.
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 B D K'.split(' '),
  ranks: 'Ass 2 3 4 5 6 7 8 9 10 Bube Dame König'.split(' '),
  suits: ['Kreuz', 'Karo', 'Herz', 'Pik'],
  card: '{suit} {rank}',
  run: '{card} und {count} weitere',
  cardCount: { one: '{count} Karte', other: '{count} Karten' },
  faceDownCount: '{count} verdeckt',
  empty: 'leer',

  // Piles
  stock: 'Talon',
  waste: 'Ablage',
  foundation: 'Zielstapel {number}',
  tableau: 'Spalte {number}',
  tableHelp:
    'Pfeiltasten wechseln die Karte, Eingabe nimmt auf und legt ab, Fragezeichen zeigt alle Tasten.',

  // Toolbar and status
  controls: 'Spielsteuerung',
  new: 'Neu',
  newGame: 'Neues Spiel',
  restart: 'Neustart',
  undo: 'Zurück',
  redo: 'Vor',
  hint: 'Tipp',
  pick: 'Wahl',
  rules: 'Regeln',
  menu: 'Menü',
  close: 'Schließen',
  finish: 'Abräumen',
  showMe: 'Vorspielen',
  stop: 'Stopp',
  seeWaste: 'Ablage',
  moveCount: { one: '{count} Zug', other: '{count} Züge' },
  noRedeal: 'Letzte Runde',
  redealsLeft: { one: 'Noch {count} Runde', other: 'Noch {count} Runden' },
  unlimitedRedeals: 'Runden ohne Limit',

  // What happened
  dealt: 'Neues Spiel: {game}.',
  resumed: '{game} wird fortgesetzt.',
  moved: '{cards} auf {pile}.',
  turned: '{cards} gezogen. Noch {count} im Talon.',
  redealt: 'Die Ablage ist wieder der Talon.',
  uncovered: '{card} liegt frei.',
  undone: 'Zug zurückgenommen.',
  pickedUp: '{cards} aufgenommen.',
  putBack: 'Zurückgelegt.',
  targets: 'Platz für {cards}: {piles}.',
  canFinish: 'Der Rest lässt sich jetzt automatisch abräumen.',
  cannotFinish: 'Der Rest lässt sich noch nicht automatisch abräumen.',
  pickOn: 'Tippe auf eine Karte und dann auf ihr Ziel.',
  pickTip: 'Um das Ziel selbst zu wählen, zieh die Karte dorthin oder halte sie und tippe es an.',
  stuck: 'Kein Zug führt mehr weiter.',
  dealing: 'Ein lösbares Spiel wird gesucht …',
  unknownGame: 'Es gibt kein Spiel namens „{name}“. Versuche {games}.',

  // Refusals
  faceDown: 'Diese Karte ist verdeckt.',
  covered: 'Diese Karte liegt nicht frei.',
  notARun: 'Diese Karten bilden keine Folge.',
  noMove: '{card} passt nirgends.',
  stockSpent: 'Der Talon ist leer, und es gibt keine weitere Runde.',
  onlyFromStock: 'Dort lassen sich keine Karten ablegen.',
  betweenFoundations: 'Karten wechseln nicht von einem Zielstapel zum anderen.',
  oneAtATime: 'Auf einen Zielstapel kommen Karten nur einzeln.',
  onlyCards: 'Hier passt nur {cards}.',
  onlyRank: 'Hier passt nur {rank}.',
  anyOfRank: [
    'ein Ass',
    ...'2 3 4 5 6 7 8 9 10'.split(' ').map((number) => `eine ${number}`),
    'ein Bube',
    'eine Dame',
    'ein König',
  ],
  nothingFits: 'Hier passt keine Karte.',

  // Hints
  thinking: 'Einen Moment …',
  hintMove: 'Tipp: {move}',
  guessMove: 'Nur eine Vermutung: {move}',
  turnStock: 'Zieh vom Talon.',
  noGuess: 'Kein sinnvoller Zug gefunden.',
  lost: 'Dieses Spiel ist nicht mehr zu gewinnen.',
  lostSince: {
    one: 'Vor {count} Zug war es noch zu gewinnen.',
    other: 'Vor {count} Zügen war es noch zu gewinnen.',
  },
  neverWinnable: 'Dieses Spiel war von Anfang an nicht zu gewinnen.',
  goBack: 'Dorthin zurück',

  // Dialogs
  won: 'Gewonnen!',
  shown: 'So geht es auf',
  time: 'Zeit',
  moves: 'Züge',
  confirmLeave: 'Dieses Spiel aufgeben?',
  confirmRestart: 'Dieses Spiel von vorn beginnen?',
  confirmReset: 'Diese Statistik löschen?',
  cancel: 'Abbrechen',
  wasteOrder: 'Die oberste Karte zuerst.',
  game: 'Spiel',
  fourColor: 'Vierfarbiges Blatt',
  leftHanded: 'Anordnung für Linkshänder',
  sound: 'Töne',
  winnable: 'Nur lösbare Spiele',
  daily: 'Spiel des Tages',
  thisSeed: 'Code dieses Spiels',
  copy: 'Kopieren',
  copied: 'Kopiert',
  otherSeed: 'Spielcode eingeben',
  playSeed: 'Spielen',
  statistics: 'Statistik',
  played: 'Gespielt',
  wins: 'Gewonnen',
  streak: 'Serie',
  bestStreak: 'Längste Serie',
  bestTime: 'Bestzeit',
  fewestMoves: 'Wenigste Züge',
  dailyStreak: 'Tage in Folge',
  reset: 'Zurücksetzen',

  // Rules. "Farbe" means both suit and colour, so colours are named outright.
  ruleGoal: 'Bring alle Karten auf die Zielstapel. Jeder wird in einer Farbe aufgebaut: {order}.',
  ruleSameSuit: 'In den Spalten wird absteigend in derselben Farbe angelegt, etwa Herz auf Herz.',
  ruleOtherSuit:
    'In den Spalten wird absteigend in jeder anderen Farbe angelegt: auf Herz also Karo, Pik oder Kreuz.',
  ruleOtherColor: 'In den Spalten wird absteigend angelegt, Rot und Schwarz im Wechsel.',
  ruleAnySuit: 'In den Spalten wird absteigend angelegt, die Farbe spielt keine Rolle.',
  ruleRuns: 'Eine solche Folge lässt sich gemeinsam verschieben, ganz oder ab jeder ihrer Karten.',
  ruleSingles: 'Karten werden nur einzeln verschoben.',
  ruleEmptyAny: 'In eine leere Spalte darf jede Karte.',
  ruleEmptyHighest: 'In eine leere Spalte darf nur {rank}.',
  ruleHidden: 'Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.',
  ruleTurn: {
    one: 'Vom Talon kommt jeweils eine Karte auf die Ablage, deren oberste Karte spielbar ist.',
    other:
      'Vom Talon kommen jeweils {count} Karten auf die Ablage, deren oberste Karte spielbar ist.',
  },
  ruleOnePass: 'Der Talon wird nur einmal durchgespielt.',
  ruleRedeals: {
    one: 'Die Ablage darf einmal umgedreht und als neuer Talon verwendet werden.',
    other: 'Die Ablage darf {count}-mal umgedreht und als neuer Talon verwendet werden.',
  },
  ruleUnlimited: 'Die Ablage darf beliebig oft umgedreht werden.',
  ruleTakeBack: 'Die oberste Karte eines Zielstapels darf zurück in eine Spalte.',
  howToPlay: 'Bedienung',
  helpMoves:
    'Zieh eine Karte an ihr Ziel oder tippe sie an, damit sie an den besten Platz wandert. Um ohne Ziehen zu wählen, halte die Karte gedrückt oder schalte „Wahl“ ein und tippe dann auf das Ziel.',
  helpHints:
    'Tipps kennen die verdeckten Karten. Ein Sieg mit „Vorspielen“ zählt nicht für deine Statistik.',
  keyboard: 'Tastatur',
  keys: [
    ['← →', 'Voriger oder nächster Stapel'],
    ['↑ ↓', 'Innerhalb einer Spalte oder zwischen den Reihen'],
    ['1–9, 0', 'Zu einer Spalte springen oder dort ablegen'],
    ['Eingabe, Leertaste', 'Aufnehmen oder ablegen'],
    ['Esc', 'Abbrechen'],
    ['Q', 'An den besten Platz legen'],
    ['D', 'Vom Talon ziehen'],
    ['Z, Y', 'Zug zurück, Zug vor'],
    ['H', 'Tipp'],
    ['F', 'Abräumen'],
    ['W', 'Ablage ansehen'],
    ['T', 'Ansagen, wohin eine Karte passt'],
    ['S', 'Spielstand vom Screenreader vorlesen lassen'],
    ['?', 'Regeln und Tasten'],
  ],
};

register('de', german);

export default german;
