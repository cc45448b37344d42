import type { FullText } from '../view/text/english.js';
import { register } from './register.js';

/** French. Written by a language model, and not reviewed by a native speaker. */
const french: FullText = {
  // Games, cards and piles. A card's name takes no article, because the ranks differ in gender.
  gameNames: {
    'klondike-draw-three': 'Klondike, trois cartes',
    'spider-one-suit': 'Spider, une famille',
    'spider-two-suits': 'Spider, deux familles',
    'forty-thieves': 'Quarante voleurs',
  },
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 V D R'.split(' '),
  ranks: 'As 2 3 4 5 6 7 8 9 10 Valet Dame Roi'.split(' '),
  anyOfRank: 'un as,un 2,un 3,un 4,un 5,un 6,un 7,un 8,un 9,un 10,un valet,une dame,un roi'.split(
    ',',
  ),
  suits: ['trèfle', 'carreau', 'cœur', 'pique'],
  card: '{rank} de {suit}',
  run: '{card} et {count} de plus',
  cardCount: { one: '{count} carte', other: '{count} cartes' },
  faceDownCount: '{count} face cachée',
  empty: 'vide',
  stock: 'Pioche',
  waste: 'Défausse',
  cell: 'Cellule {number}',
  foundation: 'Fondation {number}',
  tableau: 'Colonne {number}',
  tableHelp:
    'Les flèches déplacent le curseur, Entrée prend et pose, le point d’interrogation affiche toutes les touches.',

  // The toolbar and the status line
  controls: 'Commandes du jeu',
  new: 'Donne',
  newGame: 'Nouvelle donne',
  restart: 'Rejouer',
  undo: 'Annuler',
  redo: 'Refaire',
  hint: 'Indice',
  pick: 'Choisir',
  pickHelp: 'Choisir où va la carte touchée',
  pause: 'Pause',
  fullScreen: 'Plein écran',
  rules: 'Règles',
  menu: 'Menu',
  more: 'Plus',
  finish: 'Terminer',
  showMe: 'Solution',
  stop: 'Arrêter',
  seeWaste: 'Défausse',
  moveCount: { one: '{count} coup', other: '{count} coups' },
  scoreLine: 'Score {score}',
  dailyOf: 'Donne du {date}',
  dealNumber: 'Donne n°\u00a0{number}',
  noRedeal: 'Dernier passage',
  redealsLeft: { one: 'Encore {count} passage', other: 'Encore {count} passages' },
  unlimitedRedeals: 'Passages illimités',

  // What has just happened, as a screen reader says it
  dealt: 'Nouvelle partie\u00a0: {game}.',
  resumed: 'Reprise de la partie\u00a0: {game}.',
  moved: '{cards} vers {pile}.',
  turned: 'Vous piochez\u00a0: {cards}. Il en reste {count}.',
  redealt: 'La défausse redevient la pioche.',
  dealtRow: 'Une carte sur chaque colonne\u00a0: {cards}. Il en reste {count}.',
  runComplete: 'Une suite complète part vers {pile}.',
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

  // Why a move is refused
  faceDown: 'Cette carte est face cachée.',
  covered: 'Cette carte est recouverte.',
  notARun: 'Ces cartes ne forment pas une suite.',
  noMove: '{card}\u00a0: aucune place possible.',
  onlyCards: 'Carte attendue ici\u00a0: {cards}.',
  onlyRank: 'Il faut {rank} ici.',
  nothingFits: 'Aucune carte ne va ici.',
  onlyFromStock: 'On ne peut pas poser de carte ici.',
  betweenFoundations: 'Les cartes ne passent pas d’une fondation à l’autre.',
  oneAtATime: 'Une fondation ne reçoit qu’une carte à la fois.',
  staysHome: 'Les cartes ne reviennent pas des fondations.',
  wholeRunsOnly: 'Une suite complète, du roi à l’as, s’y range toute seule.',
  betweenCells: 'Les cartes ne passent pas d’une cellule à l’autre.',
  cellHoldsOne: 'Une cellule ne contient qu’une carte.',
  tooMany: {
    one: 'Vous ne pouvez déplacer que {count} carte. Libérez d’abord une cellule ou une colonne.',
    other:
      'Vous ne pouvez déplacer que {count} cartes. Libérez d’abord une cellule ou une colonne.',
  },
  stockSpent: 'La pioche est vide, et c’était le dernier passage.',
  stockEmpty: 'La pioche est vide.',
  fillColumns: 'Remplissez toutes les colonnes vides avant de distribuer.',
  noStock: 'Ce jeu n’a pas de pioche.',
  moveLimit:
    'Cette partie ne peut pas enregistrer plus de coups. Annulez-en quelques-uns ou recommencez.',

  // Hints, odds and looking back
  thinking: 'Recherche…',
  hintMove: 'Indice\u00a0: {move}',
  guessMove: 'Simple supposition\u00a0: {move}',
  turnStock: 'Piochez.',
  dealRow: 'Distribuez la pioche.',
  noGuess: 'Aucun coup utile n’a été trouvé.',
  reasons: {
    goesHome: 'Le but est de monter une carte sur sa fondation.',
    uncovers: 'Le but est de découvrir une carte.',
    freesColumn: 'Le but est de libérer une colonne.',
    keepsColumn: 'Le but est de garder la dernière colonne libre.',
    playsWaste: 'Le but est de jouer une carte de la défausse.',
    makesRoom: 'Le but est de faire de la place pour une autre carte.',
    buildsRun: 'Le but est d’allonger une suite.',
    freesCell: 'Le but est de libérer une cellule.',
    fillsColumn: 'Avant de distribuer, chaque colonne doit avoir une carte.',
    turnsStock: 'Rien sur la table ne vaut encore d’être joué.',
  },
  fairStandIn: 'Le solveur n’a pas de réponse\u00a0: voici ce que tenterait un bon joueur.',
  lost: 'Cette partie ne peut plus être gagnée.',
  lostSince: {
    one: 'Elle pouvait encore l’être il y a {count} coup.',
    other: 'Elle pouvait encore l’être il y a {count} coups.',
  },
  neverWinnable: 'Cette donne était impossible à gagner.',
  goBack: 'Y revenir',
  oddsLow: 'À partir d’ici, un bon joueur ne gagne presque jamais.',
  oddsTenths: {
    one: 'À partir d’ici, un bon joueur gagne environ {count} partie sur 10.',
    other: 'À partir d’ici, un bon joueur gagne environ {count} parties sur 10.',
  },
  oddsHigh: 'À partir d’ici, un bon joueur gagne presque toujours.',
  oddsCaveat:
    'C’est une estimation, pour un ordinateur qui ne voit pas les cartes cachées et n’annule aucun coup.',
  lookBack: 'Analyser',
  losingMove: 'Le coup {number} a fait perdre la partie\u00a0: {move}',
  doubtfulMove: 'Aucune victoire n’a été trouvée après le coup {number}\u00a0: {move}',
  betterMove: 'Voici ce qui l’aurait sauvée\u00a0: {move}',
  badLuck:
    'Un bon joueur qui ne voit pas les cartes cachées joue le même coup\u00a0: c’était de la malchance.',
  avoidable: 'Un bon joueur qui ne voit pas les cartes cachées aurait joué autrement.',
  noTurningPoint: 'Aucune position de cette partie n’a pu être prouvée gagnable.',
  noSolver: 'Le solveur n’a pas pu être chargé. Vérifiez votre connexion et réessayez.',
  confirmShowMe: 'Montrer comment gagner\u00a0?',
  showMeCost: 'Cette donne ne comptera pas comme une victoire, même si vous annulez ou la rejouez.',

  // Notices and tips on the table
  close: 'Fermer',
  stuck: 'Plus aucun coup ne fait avancer la partie.',
  dealing: 'Recherche d’une donne gagnable…',
  unknownGame: 'Aucun jeu ne s’appelle «\u00a0{name}\u00a0». Essayez {games}.',
  paused: 'En pause',
  resume: 'Reprendre',
  rulesPointer: 'Vous découvrez {game}\u00a0?',
  seeRules: 'Voir les règles',
  unfinishedOffer: 'Vous avez une partie en cours.',
  continueGame: 'La reprendre',
  gaveUp: 'Vous avez abandonné une partie.',
  bringBack: 'La reprendre',
  brokenLink:
    'Le code «\u00a0{code}\u00a0» du lien ne désigne aucune donne\u00a0: voici donc une autre partie.',
  unnumberedLink:
    'Le code «\u00a0{code}\u00a0» du lien n’est pas un simple numéro de donne\u00a0: les autres programmes donnent d’autres cartes.',
  storageFull:
    'Le stockage de ce navigateur est plein\u00a0: la partie sera perdue à la fermeture de la page.',
  storageDenied:
    'Ce navigateur empêche la page d’enregistrer quoi que ce soit\u00a0: vos parties seront perdues à sa fermeture.',
  storageCrowded:
    'Vos parties en cours occupent toute la place prévue. Faites une sauvegarde, puis effacez les plus anciennes.',
  saveBackup: 'Enregistrer un fichier',
  clearOldest: 'Effacer les anciennes',
  confirmClear: 'Effacer les plus anciennes parties\u00a0?',
  clearCost:
    'Les parties en cours jouées il y a le plus longtemps seront effacées. Seule une sauvegarde pourra les rétablir.',

  // The menu
  game: 'Jeu',
  daily: 'Donne du jour',
  odds: 'Mes chances',
  unfinishedGames: 'Parties en cours',
  moreGames: 'Voir la suite ({count})',
  gamesElsewhere: {
    one: '{count} partie ne s’ouvre que sur la page qui en connaît les règles.',
    other: '{count} parties ne s’ouvrent que sur la page qui en connaît les règles.',
  },
  givenUpGames: 'Parties abandonnées',
  givenUpNote: 'En reprendre une annule aussi la défaite.',
  chooseGame: 'Choisir un jeu',
  gameGroups: {
    featured: 'Jeux maison',
    klondike: 'Famille Klondike',
    freecell: 'Famille FreeCell',
    spider: 'Famille Spider',
    thieves: 'Famille Quarante voleurs',
    host: 'Autres jeux',
  },
  statistics: 'Statistiques',
  played: 'Parties',
  wins: 'Victoires',
  winRate: 'Réussite',
  streak: 'Série',
  bestStreak: 'Meilleure série',
  bestTime: 'Meilleur temps',
  fewestMoves: 'Minimum de coups',
  dailyStreak: 'Jours d’affilée',
  reset: 'Effacer',
  confirmReset: 'Effacer ces statistiques\u00a0?',
  resetCost: 'Les jours gagnés dans le calendrier de ce jeu seront effacés aussi.',
  options: 'Options',
  dealOptions: 'Nouvelles donnes',
  winnable: 'Donnes gagnables uniquement',
  difficulty: 'Difficulté',
  tiers: { any: 'Au hasard', easy: 'Facile', medium: 'Moyenne', hard: 'Difficile' },
  difficultyNote: 'Les donnes faciles, moyennes et difficiles sont toutes gagnables.',
  playOptions: 'Aides',
  autoPlay: 'Monter les cartes sûres pour moi',
  fairHints: 'Indices sans voir les cartes cachées',
  tableOptions: 'Table',
  fourColor: 'Cartes en quatre couleurs',
  leftHanded: 'Disposition pour gauchers',
  showScore: 'Afficher le score',
  hideClock: 'Masquer le chrono',
  sound: 'Sons',
  share: 'Partager',
  sharing: 'Partager une donne',
  thisSeed: 'Cette donne',
  copy: 'Copier',
  copied: 'Copié',
  otherSeed: 'Code, lien ou graine',
  playSeed: 'Jouer',
  badCode:
    'Cela ne désigne aucune donne. Un code se compose d’un jeu et d’une graine, comme klondike:42.',
  unclearDeal:
    'Cela peut désigner plusieurs donnes. Saisissez seulement le numéro ou le code. Une graine avec des espaces ou de la ponctuation se met entre guillemets, comme klondike:"ma graine".',
  noSuchNumber:
    'Les donnes sont numérotées de 1 à {limit}. Tout autre numéro ne donnerait pas les mêmes cartes que les autres programmes.',
  backup: 'Sauvegarde',
  backupNote:
    'Mettez vos parties et vos statistiques à l’abri, ou emportez-les sur un autre appareil.',
  restoreBackup: 'Restaurer un fichier',
  restored: 'La sauvegarde a été ajoutée à vos parties et à vos statistiques.',
  restoredForNow:
    'Ce navigateur n’a pas pu enregistrer toute la sauvegarde\u00a0: une partie en sera perdue à la fermeture de la page. Gardez le fichier.',
  notRestored: 'Ce fichier n’a pas pu être restauré, et rien n’a été modifié. {cause}',
  notABackup: 'Ce n’est pas une sauvegarde de ce jeu, ou elle est incomplète.',
  backupUnreadable:
    'Ce n’est pas une sauvegarde, ou un autre programme l’a enregistrée sous une autre forme.',
  backupDamaged: 'Une partie de son contenu est endommagée.',
  backupTooNew: 'Il provient d’une version du jeu plus récente que celle de ce site.',
  backupTooLarge: 'Il est trop volumineux pour être une sauvegarde.',

  // The calendar
  calendar: 'Calendrier',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  dayWon: 'gagnée',
  dayWonLate: 'gagnée en retard',
  dayBegun: 'en cours',
  daysWon: 'Jours gagnés',
  todaysDeal: 'Donne d’aujourd’hui',
  calendarNote:
    'Chaque jour a sa donne gagnable de {game}, et vous pouvez jouer celles des jours passés. Un jour plein a été gagné à temps. Un jour encadré a été gagné en retard, et ne compte pas pour la série.',

  // The rules. "Couleur" means both suit and colour, so a suit is a "famille".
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
  ruleStaysHome: 'Une carte posée sur une fondation y reste.',
  ruleCells:
    'Chacune des quatre cellules garde une carte quelconque, le temps de lui trouver une place.',
  ruleRunsByRoom:
    'Une suite se déplace d’un bloc si elle pouvait l’être carte par carte\u00a0: une carte de plus que de cellules libres, et le double pour chaque autre colonne vide.',
  ruleGoalRuns:
    'Formez des suites d’une seule famille, du roi à l’as. Chaque suite complète quitte la table, et il en faut huit pour gagner.',
  ruleSuitRuns: 'Seule une suite d’une même famille se déplace d’un bloc.',
  ruleDealRow: 'La pioche distribue une carte sur chaque colonne, sauf si l’une d’elles est vide.',
  scoreByCards:
    'Vous marquez 10 points par carte montée sur une fondation et 5 par carte retournée dans une colonne. Un nouveau passage de la pioche, s’il est permis, en coûte 20, mais le score ne descend jamais sous 0.',
  scoreByRuns:
    'Vous partez de 500 points. Chaque coup en coûte 1, et chaque suite complète en rapporte 100.',
  pileGroups: { cell: 'Cellules', foundation: 'Fondations', tableau: 'Colonnes' },
  pictureLabel: 'La table après la distribution. L’ordre des cartes est {order}.',
  lowestRank: 'Plus faible',
  highestRank: 'Plus forte',
  columnExample: 'Une colonne descend, comme ceci\u00a0: {order}…',
  howToPlay: 'Comment jouer',
  helpMoves:
    'Faites glisser une carte, ou touchez-la pour l’envoyer à la meilleure place. Pour choisir sans glisser, appuyez longuement sur la carte ou activez «\u00a0Choisir\u00a0», puis touchez l’emplacement.',
  helpHints:
    'Les indices connaissent les cartes cachées. Une victoire obtenue avec «\u00a0Solution\u00a0» ne compte pas dans vos statistiques.',
  helpSolverHints: 'Les indices connaissent les cartes cachées.',
  helpFairHints: 'Les indices n’utilisent que les cartes que vous avez vues, et disent leur but.',
  keyboard: 'Clavier',
  keys: [
    ['← →', 'Pile précédente ou suivante'],
    ['↑ ↓', 'Le long d’une colonne, ou d’une rangée à l’autre'],
    ['1–9, 0', 'Aller à une colonne'],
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

  // The win panel
  won: 'Gagné\u00a0!',
  shown: 'Voilà comment gagner',
  time: 'Temps',
  moves: 'Coups',
  score: 'Score',
  tierLine: 'Difficulté\u00a0: {tier}',
  shareResult: 'J’ai gagné à {game} en {time}, en {moves}.',

  // The waste
  wasteOrder: 'En partant de la carte du dessus.',
  noWaste: 'Ce jeu n’a pas de défausse.',

  // A question
  cancel: 'Annuler',
};

register('fr', french);

export default french;
