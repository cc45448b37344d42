import type { FullText } from '../view/text/english.js';
import { register } from './register.js';

/** German. Written by a language model, and not reviewed by a native speaker. */
const german: FullText = {
  gameNames: {
    'klondike-draw-three': 'Klondike, drei Karten',
    'spider-one-suit': 'Spider, eine Farbe',
    'spider-two-suits': 'Spider, zwei Farben',
  },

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
  confirmReset: 'Diese Statistik löschen?',
  cancel: 'Abbrechen',
  wasteOrder: 'Die oberste Karte zuerst.',
  game: 'Spiel',
  fourColor: 'Vierfarbiges Blatt',
  leftHanded: 'Anordnung für Linkshänder',
  sound: 'Töne',
  winnable: 'Nur lösbare Spiele',
  daily: 'Spiel des Tages',
  thisSeed: 'Dieses Spiel',
  copy: 'Kopieren',
  copied: 'Kopiert',
  otherSeed: 'Code, Link oder Startwert',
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
    ['1–9, 0', 'Zu einer Spalte springen'],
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

  // Piles and games
  cell: 'Zelle {number}',
  pileGroups: { cell: 'Zellen', foundation: 'Zielstapel', tableau: 'Spalten' },
  gameGroups: {
    featured: 'Spiele des Hauses',
    klondike: 'Klondike-Familie',
    freecell: 'FreeCell-Familie',
    spider: 'Spider-Familie',
    thieves: 'Forty-Thieves-Familie',
    host: 'Weitere Spiele',
  },

  // Pausing, scores and daily deals
  more: 'Mehr',
  pickHelp: 'Selbst wählen, wohin eine Karte geht',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Weiterspielen',
  fullScreen: 'Vollbild',
  score: 'Punkte',
  scoreLine: 'Punkte {score}',
  dealNumber: 'Spiel Nr. {number}',
  dailyOf: 'Tagesspiel vom {date}',

  // News and tips
  dealtRow: 'Eine Karte auf jede Spalte: {cards}. Noch {count} im Talon.',
  runComplete: 'Eine vollständige Folge geht auf {pile}.',
  moveLimit:
    'Mehr Züge lassen sich in einem Spiel nicht speichern. Nimm einige zurück oder fang neu an.',
  storageFull:
    'Der Speicher dieses Browsers ist voll. Das Spiel bleibt nur erhalten, bis du die Seite schließt.',
  storageDenied:
    'Dieser Browser lässt die Seite nichts speichern. Deine Spiele bleiben nur erhalten, bis du sie schließt.',
  storageCrowded:
    'Deine angefangenen Spiele füllen den Platz, der für sie vorgesehen ist. Speichere eine Sicherung und lösche dann die ältesten.',
  clearOldest: 'Älteste löschen',
  brokenLink: 'Zum Code „{code}“ aus dem Link gibt es hier kein Spiel. Dies ist ein anderes.',
  gaveUp: 'Du hast ein Spiel aufgegeben.',
  bringBack: 'Zurückholen',
  noSolver:
    'Der Löser konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.',
  unfinishedOffer: 'Du hast noch ein angefangenes Spiel.',
  continueGame: 'Fortsetzen',
  rulesPointer: 'Neu bei {game}?',
  seeRules: 'Regeln ansehen',

  // Refusals in FreeCell and Spider
  stockEmpty: 'Der Talon ist leer.',
  fillColumns: 'Fülle erst alle leeren Spalten, bevor du austeilst.',
  staysHome: 'Vom Zielstapel kommt keine Karte zurück.',
  wholeRunsOnly: 'Dorthin geht eine ganze Folge vom König bis zum Ass von selbst.',
  betweenCells: 'Karten wechseln nicht von einer Zelle zur anderen.',
  cellHoldsOne: 'In eine Zelle passt nur eine Karte.',
  tooMany: {
    one: 'Der Platz reicht nur für {count} Karte. Mach erst eine Zelle oder eine Spalte frei.',
    other: 'Der Platz reicht nur für {count} Karten. Mach erst eine Zelle oder eine Spalte frei.',
  },
  noStock: 'Dieses Spiel hat keinen Talon.',
  noWaste: 'Dieses Spiel hat keine Ablage.',

  // Advice
  reasons: {
    goesHome: 'So soll eine Karte ins Ziel kommen.',
    uncovers: 'So soll eine Karte aufgedeckt werden.',
    freesColumn: 'So soll eine Spalte frei werden.',
    keepsColumn: 'So bleibt die letzte freie Spalte erhalten.',
    playsWaste: 'So soll eine Karte der Ablage ins Spiel kommen.',
    makesRoom: 'So soll Platz für eine andere Karte entstehen.',
    buildsRun: 'So soll eine längere Folge entstehen.',
    freesCell: 'So soll eine Zelle frei werden.',
    fillsColumn: 'Vor dem Austeilen muss jede Spalte eine Karte haben.',
    turnsStock: 'Auf dem Tisch lohnt sich noch kein Zug.',
  },
  dealRow: 'Teile vom Talon aus.',
  fairStandIn: 'Der Löser kommt zu keinem Ergebnis, aber ein guter Spieler würde es so versuchen.',
  odds: 'Meine Chancen',
  oddsLow: 'Ein guter Spieler gewinnt von hier aus fast nie.',
  oddsTenths: {
    one: 'Ein guter Spieler gewinnt von hier aus etwa {count} von 10 Spielen.',
    other: 'Ein guter Spieler gewinnt von hier aus etwa {count} von 10 Spielen.',
  },
  oddsHigh: 'Ein guter Spieler gewinnt von hier aus fast immer.',
  oddsCaveat: 'Das ist eine Schätzung für einen Computer, der weder spickt noch Züge zurücknimmt.',
  lookBack: 'Rückblick',
  losingMove: 'Zug {number} hat das Spiel verloren: {move}',
  doubtfulMove: 'Nach Zug {number} wurde kein Sieg mehr gefunden: {move}',
  betterMove: 'So wäre es zu gewinnen geblieben: {move}',
  badLuck:
    'Ein guter Spieler, der die verdeckten Karten nicht kennt, zieht genauso. Es war also Pech.',
  avoidable: 'Ein guter Spieler, der die verdeckten Karten nicht kennt, hätte anders gezogen.',
  noTurningPoint: 'Für keine Stellung dieses Spiels ließ sich ein Sieg nachweisen.',

  // Questions
  resetCost: 'Auch die gewonnenen Tage im Kalender dieses Spiels werden gelöscht.',
  confirmClear: 'Die ältesten Spiele löschen?',
  clearCost:
    'Die angefangenen Spiele, die am längsten ruhen, werden gelöscht. Nur eine Sicherung bringt sie zurück.',
  confirmShowMe: 'Den Weg zum Sieg zeigen?',
  showMeCost:
    'Dieses Spiel zählt dann nicht als Sieg, auch wenn du Züge zurücknimmst oder neu startest.',

  // The win panel
  todaysDeal: 'Heutiges Spiel',
  tierLine: 'Schwierigkeit: {tier}',
  share: 'Teilen',
  shareResult: 'Ich habe {game} in {time} gewonnen ({moves}).',

  // The menu
  chooseGame: 'Spiel wählen',
  options: 'Optionen',
  dealOptions: 'Neue Spiele',
  playOptions: 'Hilfen',
  tableOptions: 'Tisch',
  autoPlay: 'Sichere Karten von selbst ablegen',
  fairHints: 'Tipps ohne Spicken',
  showScore: 'Punkte anzeigen',
  hideClock: 'Uhr ausblenden',
  difficulty: 'Schwierigkeit',
  tiers: { any: 'Beliebig', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  difficultyNote: 'Leichte, mittlere und schwere Spiele sind alle lösbar.',
  winRate: 'Quote',
  unfinishedGames: 'Angefangene Spiele',
  moreGames: 'Weitere zeigen ({count})',
  gamesElsewhere: {
    one: '{count} Spiel lässt sich nur auf der Seite öffnen, die seine Regeln kennt.',
    other: '{count} Spiele lassen sich nur auf der Seite öffnen, die ihre Regeln kennt.',
  },
  givenUpGames: 'Aufgegebene Spiele',
  givenUpNote: 'Holst du eines zurück, zählt es nicht mehr als verloren.',
  sharing: 'Ein Spiel teilen',
  badCode:
    'Dazu gibt es hier kein Spiel. Ein Code besteht aus Spiel und Startwert, etwa klondike:42.',
  unclearDeal:
    'Das kann mehr als ein Spiel bedeuten. Gib nur die Nummer oder den Code ein. Ein Startwert mit Leer- oder Satzzeichen steht in Anführungszeichen, etwa klondike:"mein Wort".',
  noSuchNumber:
    'Die Spiele sind von 1 bis {limit} nummeriert. Jede andere Nummer gäbe andere Karten als in anderen Programmen.',
  backup: 'Sicherung',
  backupNote: 'Sichere deine Spiele und deine Statistik, oder nimm sie mit auf ein anderes Gerät.',
  saveBackup: 'In Datei sichern',
  restoreBackup: 'Aus Datei laden',
  restored: 'Die Sicherung wurde zu deinen Spielen und deiner Statistik hinzugefügt.',
  restoredForNow:
    'Dieser Browser konnte nicht die ganze Sicherung speichern. Ein Teil bleibt nur erhalten, bis du die Seite schließt. Bewahre die Datei auf.',
  notABackup: 'Sie ist keine Sicherung dieses Spiels oder nur ein Teil davon.',
  backupUnreadable:
    'Sie ist keine Sicherung, oder ein anderes Programm hat sie in anderer Form gespeichert.',
  backupDamaged: 'Ein Teil davon ist beschädigt.',
  backupTooNew: 'Sie stammt aus einer neueren Version des Spiels, als diese Website hat.',
  backupTooLarge: 'Sie ist zu groß für eine Sicherung.',
  notRestored: 'Diese Datei ließ sich nicht laden, und nichts wurde verändert. {cause}',

  // The calendar
  calendar: 'Kalender',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  dayWon: 'gewonnen',
  dayWonLate: 'nachträglich gewonnen',
  dayBegun: 'angefangen',
  daysWon: 'Gewonnene Tage',
  calendarNote:
    'Für jeden Tag gibt es ein lösbares Spiel {game}, und frühere Tage kannst du nachholen. Ausgefüllte Tage hast du rechtzeitig gewonnen. Umrandete Tage hast du nachgeholt, und sie zählen nicht für die Serie.',

  // The picture of the rules, and the rules of FreeCell and Spider
  pictureLabel: 'Der Tisch nach dem Geben. Die Rangfolge ist {order}.',
  lowestRank: 'Niedrigste',
  highestRank: 'Höchste',
  columnExample: 'In einer Spalte geht es abwärts, etwa so: {order} …',
  ruleStaysHome: 'Was auf einem Zielstapel liegt, bleibt dort.',
  ruleCells:
    'Jede der vier Zellen nimmt eine beliebige Karte auf, bis du einen Platz für sie hast.',
  ruleRunsByRoom:
    'Eine Folge lässt sich gemeinsam verschieben, wenn es auch Karte für Karte ginge: eine Karte mehr, als Zellen frei sind, verdoppelt für jede weitere leere Spalte.',
  ruleGoalRuns:
    'Bilde Folgen in einer Farbe, vom König bis zum Ass. Jede vollständige Folge verlässt den Tisch, und mit acht hast du gewonnen.',
  ruleSuitRuns: 'Nur eine Folge in einer Farbe lässt sich gemeinsam verschieben.',
  ruleDealRow:
    'Der Talon teilt auf jede Spalte eine Karte aus, aber nicht, solange eine Spalte leer ist.',
  helpSolverHints: 'Tipps kennen die verdeckten Karten.',
  helpFairHints: 'Tipps nutzen nur die Karten, die du gesehen hast, und nennen ihren Zweck.',
  scoreByCards:
    'Du bekommst 10 Punkte für jede Karte, die du auf einen Zielstapel bringst, und 5 für jede, die du in einer Spalte aufdeckst. Eine neue Runde durch den Talon kostet 20, aber unter 0 fällt der Stand nie.',
  scoreByRuns:
    'Du beginnst mit 500 Punkten. Jeder Zug kostet 1, und jede vollständige Folge bringt 100.',
};

register('de', german);

export default german;
