import type { SolitaireText } from '../view/text/english.js';
import { register } from './register.js';

/** French. Written by a language model, and not reviewed by a native speaker. */
const french: Partial<SolitaireText> = {
  gameNames: { 'forty-thieves': 'Quarante voleurs' },

  // Cards. Their names take no article, because the ranks differ in gender.
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 V D R'.split(' '),
  ranks: 'As 2 3 4 5 6 7 8 9 10 Valet Dame Roi'.split(' '),
  suits: ['trèfle', 'carreau', 'cœur', 'pique'],
  card: '{rank} de {suit}',
  run: '{card} et {count} de plus',
  cardCount: { one: '{count} carte', other: '{count} cartes' },
  faceDownCount: '{count} face cachée',
  empty: 'vide',

  // Piles
  stock: 'Pioche',
  waste: 'Défausse',
  foundation: 'Fondation {number}',
  tableau: 'Colonne {number}',
  tableHelp:
    'Les flèches déplacent le curseur, Entrée prend et pose, le point d’interrogation affiche toutes les touches.',

  // Toolbar and status
  controls: 'Commandes du jeu',
  new: 'Donne',
  newGame: 'Nouvelle donne',
  restart: 'Rejouer',
  undo: 'Annuler',
  redo: 'Refaire',
  hint: 'Indice',
  pick: 'Choisir',
  rules: 'Règles',
  menu: 'Menu',
  close: 'Fermer',
  finish: 'Terminer',
  showMe: 'Solution',
  stop: 'Arrêter',
  seeWaste: 'Défausse',
  moveCount: { one: '{count} coup', other: '{count} coups' },
  noRedeal: 'Dernier passage',
  redealsLeft: { one: 'Encore {count} passage', other: 'Encore {count} passages' },
  unlimitedRedeals: 'Passages illimités',

  // What happened
  dealt: 'Nouvelle partie\u00a0: {game}.',
  resumed: 'Reprise de la partie\u00a0: {game}.',
  moved: '{cards} vers {pile}.',
  turned: 'Vous piochez\u00a0: {cards}. Il en reste {count}.',
  redealt: 'La défausse redevient la pioche.',
  uncovered: 'Carte découverte\u00a0: {card}.',
  undone: 'Coup annulé.',
  pickedUp: 'En main\u00a0: {cards}.',
  putBack: 'Sélection annulée.',
  targets: 'Destinations pour {cards}\u00a0: {piles}.',
  canFinish: 'La partie peut maintenant se terminer toute seule.',
  cannotFinish: 'La partie ne peut pas encore se terminer toute seule.',
  pickOn: 'Touchez une carte, puis sa destination.',
  pickTip:
    'Pour choisir la destination, faites glisser la carte, ou appuyez longuement dessus puis touchez l’emplacement.',
  stuck: 'Plus aucun coup ne fait avancer la partie.',
  dealing: 'Recherche d’une donne gagnable…',
  unknownGame: 'Aucun jeu ne s’appelle «\u00a0{name}\u00a0». Essayez {games}.',

  // Refusals
  faceDown: 'Cette carte est face cachée.',
  covered: 'Cette carte est recouverte.',
  notARun: 'Ces cartes ne forment pas une suite.',
  noMove: '{card}\u00a0: aucune place possible.',
  stockSpent: 'La pioche est vide, et c’était le dernier passage.',
  onlyFromStock: 'On ne peut pas poser de carte ici.',
  betweenFoundations: 'Les cartes ne passent pas d’une fondation à l’autre.',
  oneAtATime: 'Une fondation ne reçoit qu’une carte à la fois.',
  onlyCards: 'Carte attendue ici\u00a0: {cards}.',
  onlyRank: 'Il faut {rank} ici.',
  anyOfRank: 'un as,un 2,un 3,un 4,un 5,un 6,un 7,un 8,un 9,un 10,un valet,une dame,un roi'.split(
    ',',
  ),
  nothingFits: 'Aucune carte ne va ici.',

  // Hints
  thinking: 'Recherche…',
  hintMove: 'Indice\u00a0: {move}',
  guessMove: 'Simple supposition\u00a0: {move}',
  turnStock: 'Piochez.',
  noGuess: 'Aucun coup utile n’a été trouvé.',
  lost: 'Cette partie ne peut plus être gagnée.',
  lostSince: {
    one: 'Elle pouvait encore l’être il y a {count} coup.',
    other: 'Elle pouvait encore l’être il y a {count} coups.',
  },
  neverWinnable: 'Cette donne était impossible à gagner.',
  goBack: 'Y revenir',

  // Dialogs
  won: 'Gagné\u00a0!',
  shown: 'Voilà comment gagner',
  time: 'Temps',
  moves: 'Coups',
  confirmLeave: 'Abandonner cette partie\u00a0?',
  confirmRestart: 'Rejouer cette donne depuis le début\u00a0?',
  confirmReset: 'Effacer ces statistiques\u00a0?',
  cancel: 'Annuler',
  wasteOrder: 'En partant de la carte du dessus.',
  game: 'Jeu',
  fourColor: 'Cartes en quatre couleurs',
  leftHanded: 'Disposition pour gauchers',
  sound: 'Sons',
  winnable: 'Donnes gagnables uniquement',
  daily: 'Donne du jour',
  thisSeed: 'Code de cette donne',
  copy: 'Copier',
  copied: 'Copié',
  otherSeed: 'Jouer avec un code',
  playSeed: 'Jouer',
  statistics: 'Statistiques',
  played: 'Parties',
  wins: 'Victoires',
  streak: 'Série',
  bestStreak: 'Meilleure série',
  bestTime: 'Meilleur temps',
  fewestMoves: 'Minimum de coups',
  dailyStreak: 'Jours d’affilée',
  reset: 'Effacer',

  // Rules. "Couleur" means both suit and colour, so a suit is a "famille".
  ruleGoal:
    'Placez toutes les cartes sur les fondations. Chacune monte dans une seule famille\u00a0: {order}.',
  ruleSameSuit: 'Les colonnes se construisent en descendant, dans la même famille.',
  ruleOtherSuit:
    'Les colonnes se construisent en descendant, en changeant de famille à chaque carte.',
  ruleOtherColor: 'Les colonnes se construisent en descendant, en alternant rouge et noir.',
  ruleAnySuit: 'Les colonnes se construisent en descendant, quelle que soit la famille.',
  ruleRuns: 'Une telle suite se déplace d’un bloc, en entier ou à partir de l’une de ses cartes.',
  ruleSingles: 'Les cartes se déplacent une par une.',
  ruleEmptyAny: 'Une colonne vide accepte n’importe quelle carte.',
  ruleEmptyHighest: 'Une colonne vide n’accepte qu’{rank}.',
  ruleHidden: 'Une carte face cachée se retourne dès qu’elle est dégagée.',
  ruleTurn: {
    one: 'On pioche une carte à la fois. Seule celle du dessus de la défausse se joue.',
    other: 'On pioche {count} cartes à la fois. Seule celle du dessus de la défausse se joue.',
  },
  ruleOnePass: 'On ne parcourt la pioche qu’une seule fois.',
  ruleRedeals: {
    one: 'La défausse peut être retournée une fois pour reformer la pioche.',
    other: 'La défausse peut être retournée {count} fois pour reformer la pioche.',
  },
  ruleUnlimited: 'La défausse peut être retournée autant de fois que vous le voulez.',
  ruleTakeBack: 'La carte du dessus d’une fondation peut revenir dans une colonne.',
  howToPlay: 'Comment jouer',
  helpMoves:
    'Faites glisser une carte, ou touchez-la pour l’envoyer à la meilleure place. Pour choisir sans glisser, appuyez longuement sur la carte ou activez «\u00a0Choisir\u00a0», puis touchez l’emplacement.',
  helpHints:
    'Les indices connaissent les cartes cachées. Une victoire obtenue avec «\u00a0Solution\u00a0» ne compte pas dans vos statistiques.',
  keyboard: 'Clavier',
  keys: [
    ['← →', 'Pile précédente ou suivante'],
    ['↑ ↓', 'Le long d’une colonne, ou d’une rangée à l’autre'],
    ['1–9, 0', 'Aller à une colonne, ou y poser'],
    ['Entrée, Espace', 'Prendre ou poser'],
    ['Échap', 'Annuler la sélection'],
    ['Q', 'Envoyer à la meilleure place'],
    ['D', 'Piocher'],
    ['Z, Y', 'Annuler, refaire'],
    ['H', 'Indice'],
    ['F', 'Terminer'],
    ['W', 'Voir la défausse'],
    ['T', 'Dire où une carte peut aller'],
    ['S', 'Faire lire la position par le lecteur d’écran'],
    ['?', 'Règles et touches'],
  ],
};

register('fr', french);

export default french;
