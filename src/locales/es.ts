import type { SolitaireText } from '../view/text/english.js';
import { register } from './register.js';

/** Spanish. Written by a language model, and not reviewed by a native speaker. */
const spanish: Partial<SolitaireText> = {
  gameNames: { 'forty-thieves': 'Cuarenta ladrones' },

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
  confirmLeave: '¿Abandonar esta partida?',
  confirmRestart: '¿Repetir este reparto desde el principio?',
  confirmReset: '¿Borrar estas estadísticas?',
  cancel: 'Cancelar',
  wasteOrder: 'Empezando por la carta de arriba.',
  game: 'Juego',
  fourColor: 'Baraja de cuatro colores',
  leftHanded: 'Disposición para zurdos',
  sound: 'Sonidos',
  winnable: 'Solo repartos con solución',
  daily: 'Reparto del día',
  thisSeed: 'Código de este reparto',
  copy: 'Copiar',
  copied: 'Copiado',
  otherSeed: 'Jugar con un código',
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
    ['1–9, 0', 'Ir a una columna, o soltar en ella'],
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
};

register('es', spanish);

export default spanish;
