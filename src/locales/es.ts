import type { FullText } from '../view/text/english.js';
import { register } from './register.js';

/** Spanish. Written by a language model, and not reviewed by a native speaker. */
const spanish: FullText = {
  gameNames: {
    'klondike-draw-three': 'Klondike, tres cartas',
    freecell: 'Carta blanca',
    'spider-one-suit': 'Spider, un palo',
    'spider-two-suits': 'Spider, dos palos',
    'forty-thieves': 'Cuarenta ladrones',
  },

  // Cards. Their names take no article, because the ranks differ in gender.
  // French-suited packs keep J, Q and K in Spanish.
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' '),
  ranks: 'As 2 3 4 5 6 7 8 9 10 Jota Reina Rey'.split(' '),
  suits: ['tréboles', 'diamantes', 'corazones', 'picas'],
  card: '{rank} de {suit}',
  run: '{card} y {count} más',
  cardCount: { one: '{count} carta', other: '{count} cartas' },
  faceDownCount: '{count} boca abajo',
  empty: 'sin cartas',

  // Piles
  stock: 'Mazo',
  waste: 'Descarte',
  foundation: 'Base {number}',
  tableau: 'Columna {number}',
  tableHelp:
    'Las flechas mueven el foco, Intro toma y suelta, y el signo de interrogación muestra todas las teclas.',

  // Toolbar and status
  controls: 'Controles del juego',
  new: 'Nueva',
  newGame: 'Nueva partida',
  restart: 'Repetir',
  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  pick: 'Elegir',
  rules: 'Reglas',
  menu: 'Menú',
  close: 'Cerrar',
  finish: 'Terminar',
  showMe: 'Resolver',
  stop: 'Parar',
  seeWaste: 'Descarte',
  moveCount: { one: '{count} jugada', other: '{count} jugadas' },
  noRedeal: 'Sin más vueltas',
  redealsLeft: { one: 'Queda {count} vuelta', other: 'Quedan {count} vueltas' },
  unlimitedRedeals: 'Vueltas sin límite',

  // What happened
  dealt: 'Nueva partida de {game}.',
  resumed: 'Se reanuda la partida de {game}.',
  moved: '{cards} a {pile}.',
  turned: 'Has robado: {cards}. En el mazo: {count}.',
  redealt: 'El descarte vuelve a ser el mazo.',
  uncovered: 'Queda libre: {card}.',
  undone: 'Jugada deshecha.',
  pickedUp: 'En la mano: {cards}.',
  putBack: 'De vuelta en su sitio.',
  targets: 'Destinos para {cards}: {piles}.',
  canFinish: 'La partida ya puede terminarse sola.',
  cannotFinish: 'La partida aún no puede terminarse sola.',
  pickOn: 'Toca una carta y luego su destino.',
  pickTip:
    'Para elegir tú el destino, arrastra la carta, o mantenla pulsada y luego toca el destino.',
  stuck: 'Ninguna jugada permite avanzar.',
  dealing: 'Buscando un reparto con solución…',
  unknownGame: 'No hay ningún juego llamado «{name}». Prueba con {games}.',

  // Refusals
  faceDown: 'Esa carta está boca abajo.',
  covered: 'Esa carta está tapada.',
  notARun: 'Esas cartas no forman una escalera.',
  noMove: '{card}: no tiene adónde ir.',
  stockSpent: 'El mazo está vacío y no quedan más vueltas.',
  onlyFromStock: 'Ahí no se pueden poner cartas.',
  betweenFoundations: 'Las cartas no pasan de una base a otra.',
  oneAtATime: 'Las cartas suben a la base de una en una.',
  onlyCards: 'Aquí solo va: {cards}.',
  onlyRank: 'Aquí solo va {rank}.',
  anyOfRank: 'un as,un 2,un 3,un 4,un 5,un 6,un 7,un 8,un 9,un 10,una jota,una reina,un rey'.split(
    ',',
  ),
  nothingFits: 'Aquí no va ninguna carta.',

  // Hints
  thinking: 'Pensando…',
  hintMove: 'Pista: {move}',
  guessMove: 'Solo es una suposición: {move}',
  turnStock: 'Roba del mazo.',
  noGuess: 'No se ha encontrado ninguna jugada útil.',
  lost: 'Esta partida ya no se puede ganar.',
  lostSince: {
    one: 'Hace {count} jugada aún se podía ganar.',
    other: 'Hace {count} jugadas aún se podía ganar.',
  },
  neverWinnable: 'Este reparto no tenía solución.',
  goBack: 'Volver ahí',

  // Dialogs
  won: '¡Has ganado!',
  shown: 'Así se gana',
  time: 'Tiempo',
  moves: 'Jugadas',
  confirmReset: '¿Borrar estas estadísticas?',
  cancel: 'Cancelar',
  wasteOrder: 'Empezando por la carta de arriba.',
  game: 'Juego',
  fourColor: 'Baraja de cuatro colores',
  leftHanded: 'Disposición para zurdos',
  sound: 'Sonidos',
  winnable: 'Solo repartos con solución',
  daily: 'Reparto del día',
  thisSeed: 'Este reparto',
  copy: 'Copiar',
  copied: 'Copiado',
  otherSeed: 'Código, enlace o semilla',
  playSeed: 'Jugar',
  statistics: 'Estadísticas',
  played: 'Partidas',
  wins: 'Ganadas',
  streak: 'Racha',
  bestStreak: 'Mejor racha',
  bestTime: 'Mejor tiempo',
  fewestMoves: 'Mínimo de jugadas',
  dailyStreak: 'Días seguidos',
  reset: 'Borrar',

  // Rules
  ruleGoal: 'Lleva todas las cartas a las bases. Cada una sube en un solo palo: {order}.',
  ruleSameSuit: 'Las columnas se forman en orden descendente y con el mismo palo.',
  ruleOtherSuit: 'Las columnas se forman en orden descendente, cambiando de palo en cada carta.',
  ruleOtherColor: 'Las columnas se forman en orden descendente, alternando colores.',
  ruleAnySuit: 'Las columnas se forman en orden descendente, sin importar el palo.',
  ruleRuns: 'Una escalera así se mueve en bloque, entera o desde cualquiera de sus cartas.',
  ruleSingles: 'Las cartas se mueven de una en una.',
  ruleEmptyAny: 'Cualquier carta puede ocupar una columna vacía.',
  ruleEmptyHighest: 'Solo {rank} puede ocupar una columna vacía.',
  ruleHidden: 'Una carta boca abajo se descubre al quedar libre.',
  ruleTurn: {
    one: 'Las cartas pasan de una en una del mazo al descarte, donde se juega la de arriba.',
    other: 'Cada vez pasan {count} cartas del mazo al descarte, donde se juega la de arriba.',
  },
  ruleOnePass: 'El mazo se recorre una sola vez.',
  ruleRedeals: {
    one: 'Puedes dar la vuelta al descarte una vez para formar un nuevo mazo.',
    other: 'Puedes dar la vuelta al descarte {count} veces para formar un nuevo mazo.',
  },
  ruleUnlimited: 'Puedes dar la vuelta al descarte tantas veces como quieras.',
  ruleTakeBack: 'La carta superior de una base puede volver a una columna.',
  howToPlay: 'Cómo jugar',
  helpMoves:
    'Arrastra una carta, o tócala para enviarla al mejor sitio. Para elegir sin arrastrar, mantén pulsada la carta o activa «Elegir», y luego toca el destino.',
  helpHints:
    'Las pistas conocen las cartas ocultas. Una victoria con «Resolver» no cuenta en tus estadísticas.',
  keyboard: 'Teclado',
  keys: [
    ['← →', 'Montón anterior o siguiente'],
    ['↑ ↓', 'Por una columna, o entre filas'],
    ['1–9, 0', 'Ir a una columna'],
    ['Intro, Espacio', 'Tomar o soltar'],
    ['Esc', 'Cancelar'],
    ['Q', 'Enviar al mejor sitio'],
    ['D', 'Robar del mazo'],
    ['Z, Y', 'Deshacer, rehacer'],
    ['H', 'Pista'],
    ['F', 'Terminar'],
    ['W', 'Ver el descarte'],
    ['T', 'Decir adónde puede ir una carta'],
    ['S', 'Leer la posición con el lector de pantalla'],
    ['?', 'Reglas y teclas'],
  ],

  // Piles and games
  cell: 'Celda {number}',
  pileGroups: { cell: 'Celdas', foundation: 'Bases', tableau: 'Columnas' },
  gameGroups: {
    featured: 'Juegos de la casa',
    klondike: 'Familia Klondike',
    freecell: 'Familia Carta blanca',
    spider: 'Familia Spider',
    thieves: 'Familia Cuarenta ladrones',
    host: 'Más juegos',
  },

  // Pausing, scores and daily deals
  more: 'Más',
  pickHelp: 'Elige adónde va la carta que tocas',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Continuar',
  fullScreen: 'Pantalla completa',
  score: 'Puntos',
  scoreLine: 'Puntos {score}',
  dealNumber: 'Reparto n.º {number}',
  dailyOf: 'Reparto del {date}',

  // News and tips
  dealtRow: 'Una carta a cada columna: {cards}. En el mazo: {count}.',
  runComplete: 'Una escalera completa pasa a {pile}.',
  moveLimit: 'No se pueden guardar más jugadas en esta partida. Deshaz algunas o empieza de nuevo.',
  storageFull:
    'El almacenamiento de este navegador está lleno, así que la partida solo se conserva hasta que cierres la página.',
  storageDenied:
    'Este navegador no deja que la página guarde nada, así que tus partidas solo se conservan hasta que la cierres.',
  storageCrowded:
    'Tus partidas sin terminar han llenado su espacio. Guarda una copia de seguridad y borra después las más antiguas.',
  clearOldest: 'Borrar las antiguas',
  brokenLink:
    'El código «{code}» del enlace no corresponde a ningún reparto, así que esta es otra partida.',
  gaveUp: 'Has abandonado una partida.',
  bringBack: 'Recuperarla',
  noSolver: 'No se ha podido cargar el solucionador. Comprueba tu conexión e inténtalo de nuevo.',
  unfinishedOffer: 'Tienes una partida sin terminar.',
  continueGame: 'Retomarla',
  rulesPointer: '¿Primera vez con {game}?',
  seeRules: 'Ver las reglas',

  // Refusals in FreeCell and Spider
  stockEmpty: 'El mazo está vacío.',
  fillColumns: 'Ocupa todas las columnas vacías antes de repartir.',
  staysHome: 'Las cartas no vuelven de las bases.',
  wholeRunsOnly: 'Ahí va sola una escalera completa, del rey al as.',
  betweenCells: 'Las cartas no pasan de una celda a otra.',
  cellHoldsOne: 'En una celda solo cabe una carta.',
  tooMany: {
    one: 'Solo hay sitio para mover {count} carta. Libera antes una celda o una columna.',
    other: 'Solo hay sitio para mover {count} cartas. Libera antes una celda o una columna.',
  },
  noStock: 'Este juego no tiene mazo.',
  noWaste: 'Este juego no tiene descarte.',

  // Advice
  reasons: {
    goesHome: 'La idea es subir una carta a su base.',
    uncovers: 'La idea es descubrir una carta.',
    freesColumn: 'La idea es liberar una columna.',
    keepsColumn: 'La idea es conservar la última columna libre.',
    playsWaste: 'La idea es jugar una carta del descarte.',
    makesRoom: 'La idea es hacer sitio a otra carta.',
    buildsRun: 'La idea es formar una escalera más larga.',
    freesCell: 'La idea es liberar una celda.',
    fillsColumn: 'Antes de repartir, cada columna necesita una carta.',
    turnsStock: 'Aún no hay nada en la mesa que convenga jugar.',
  },
  dealRow: 'Reparte del mazo.',
  fairStandIn:
    'El solucionador no tiene respuesta, así que esto es lo que probaría un buen jugador.',
  odds: '¿Puedo ganar?',
  oddsLow: 'Un buen jugador casi nunca gana desde aquí.',
  oddsTenths: {
    one: 'Un buen jugador gana desde aquí más o menos {count} de cada 10 partidas.',
    other: 'Un buen jugador gana desde aquí más o menos {count} de cada 10 partidas.',
  },
  oddsHigh: 'Un buen jugador casi siempre gana desde aquí.',
  oddsCaveat:
    'Es una estimación, para un jugador automático que no mira las cartas ocultas ni deshace jugadas.',
  lookBack: 'Repasar',
  losingMove: 'La jugada {number} perdió la partida: {move}',
  doubtfulMove: 'No se ha encontrado cómo ganar tras la jugada {number}: {move}',
  betterMove: 'Así aún se podía ganar: {move}',
  badLuck: 'Un buen jugador que no ve las cartas ocultas hace lo mismo, así que fue mala suerte.',
  avoidable: 'Un buen jugador que no ve las cartas ocultas habría elegido otra jugada.',
  noTurningPoint: 'No se ha podido demostrar que alguna posición de esta partida tuviera solución.',

  // Questions
  resetCost: 'También se borran los días ganados en el calendario de este juego.',
  confirmClear: '¿Borrar las partidas más antiguas?',
  clearCost:
    'Se borrarán las partidas sin terminar que llevas más tiempo sin jugar. Solo una copia de seguridad puede recuperarlas.',
  confirmShowMe: '¿Mostrar cómo se gana?',
  showMeCost: 'Este reparto no contará como victoria, aunque deshagas jugadas o lo repitas.',

  // The win panel
  todaysDeal: 'Reparto de hoy',
  tierLine: 'Dificultad: {tier}',
  share: 'Compartir',
  shareResult: 'He ganado a {game} en {time}, con {moves}.',

  // The menu
  chooseGame: 'Elige un juego',
  options: 'Opciones',
  dealOptions: 'Nuevos repartos',
  playOptions: 'Ayudas',
  tableOptions: 'Mesa',
  autoPlay: 'Subir solas las cartas seguras',
  fairHints: 'Pistas sin ver cartas ocultas',
  showScore: 'Mostrar los puntos',
  hideClock: 'Ocultar el reloj',
  difficulty: 'Dificultad',
  tiers: { any: 'Cualquiera', easy: 'Fácil', medium: 'Media', hard: 'Difícil' },
  difficultyNote: 'Los repartos de las tres dificultades tienen solución.',
  winRate: '% de victorias',
  unfinishedGames: 'Partidas sin terminar',
  moreGames: 'Mostrar más ({count})',
  gamesElsewhere: {
    one: '{count} partida solo se puede abrir en la página que tiene sus reglas.',
    other: '{count} partidas solo se pueden abrir en la página que tiene sus reglas.',
  },
  givenUpGames: 'Partidas abandonadas',
  givenUpNote: 'Si recuperas una, deja de contar como perdida.',
  sharing: 'Compartir un reparto',
  badCode:
    'Eso no corresponde a ningún reparto. Un código es un juego y una semilla, como klondike:42.',
  unclearDeal:
    'Eso puede referirse a más de un reparto. Escribe solo el número o el código. Una semilla con espacios o signos va entre comillas, como klondike:"mi semilla".',
  noSuchNumber:
    'Los repartos van del 1 al {limit}. Cualquier otro número no daría las mismas cartas que otros programas.',
  backup: 'Copia de seguridad',
  backupNote: 'Guarda tus partidas y estadísticas, o llévalas a otro dispositivo.',
  saveBackup: 'Guardar en un archivo',
  restoreBackup: 'Restaurar de un archivo',
  restored: 'La copia se ha añadido a tus partidas y estadísticas.',
  restoredForNow:
    'Este navegador no ha podido guardar toda la copia, así que una parte solo dura hasta que cierres la página. Conserva el archivo.',
  notABackup: 'No es una copia de seguridad de este juego, o está incompleta.',
  backupUnreadable: 'No es una copia de seguridad, u otro programa la ha guardado en otro formato.',
  backupDamaged: 'Una parte está dañada.',
  backupTooNew: 'Procede de una versión del juego más reciente que la de este sitio.',
  backupTooLarge: 'Es demasiado grande para ser una copia de seguridad.',
  notRestored: 'No se ha podido restaurar ese archivo, y no ha cambiado nada. {cause}',

  // The calendar
  calendar: 'Calendario',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  dayWon: 'ganado',
  dayWonLate: 'ganado con retraso',
  dayBegun: 'sin terminar',
  daysWon: 'Días ganados',
  calendarNote:
    'Cada día tiene un reparto de {game} con solución, y puedes jugar los anteriores. Un día relleno se ganó a tiempo. Un día con borde se ganó con retraso, y no cuenta para la racha.',

  // The picture of the rules, and the rules of FreeCell and Spider
  pictureLabel: 'La mesa tras el reparto. El orden de las cartas es {order}.',
  lowestRank: 'Más baja',
  highestRank: 'Más alta',
  columnExample: 'Una columna va bajando, así: {order}…',
  ruleStaysHome: 'Una carta que sube a una base se queda en ella.',
  ruleCells:
    'Cada una de las cuatro celdas guarda una carta cualquiera, hasta que tengas sitio para ella.',
  ruleRunsByRoom:
    'Una escalera se mueve en bloque si pudiera moverse carta a carta: una carta más que celdas libres, y el doble por cada otra columna vacía.',
  ruleGoalRuns:
    'Forma escaleras de un solo palo, del rey al as. Cada escalera completa sale de la mesa, y con ocho ganas.',
  ruleSuitRuns: 'Solo se mueve en bloque una escalera de un mismo palo.',
  ruleDealRow: 'El mazo reparte una carta a cada columna, pero no mientras haya alguna vacía.',
  helpSolverHints: 'Las pistas conocen las cartas ocultas.',
  helpFairHints: 'Las pistas solo usan las cartas que has visto, y dicen qué buscan.',
  scoreByCards:
    'Ganas 10 puntos por cada carta que subes a una base y 5 por cada una que descubres en una columna. Cada nueva vuelta al mazo, si la hay, cuesta 20, pero la puntuación nunca baja de 0.',
  scoreByRuns: 'Empiezas con 500 puntos. Cada jugada cuesta 1, y cada escalera completa da 100.',
};

register('es', spanish);

export default spanish;
