// Model-translated.

import type * as en from "../en/lab";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("es");

export const lab: typeof en.lab = {
  title: "Cómo piensa Roboto",
  solved:
    "El tres en raya está resuelto: si nadie se equivoca, siempre hay empate. Una computadora puede probar todas las partidas.",
  show: "Mostrar",
  parts: { code: "Palabras y código", rules: "Reglas", tree: "El árbol" },
  order: "Roboto sigue la primera regla que encaja.",
  rules: {
    "hold-back": { name: "Esperar", about: "Podría completar mi línea, pero juego en otro sitio." },
    "leave-open": { name: "Dejarla libre", about: "Veo tu línea y te la dejo." },
    "make-room": { name: "Hacer sitio", about: "Juego donde te quedan más opciones de ganar." },
    "no-choice": { name: "Sin elección", about: "Si no queda otra, tomo lo que hay." },
    any: { name: "Donde sea", about: "Elijo al azar cualquier casilla vacía." },
    win: { name: "Ganar", about: "Si puedo completar una línea, lo hago." },
    "sometimes-block": {
      name: "Quizá bloquear",
      about: "Solo veo tu línea la mitad de las veces.",
    },
    block: { name: "Bloquear", about: "Si puedes completar una línea, te corto el paso." },
    fork: { name: "Jugada doble", about: "Preparo dos formas de ganar a la vez." },
    centre: { name: "Centro", about: "El centro está en cuatro líneas, así que lo elijo." },
    corner: { name: "Esquina", about: "Una esquina está en tres líneas." },
    edge: { name: "Lado", about: "Solo queda un lado." },
    "fastest-win": {
      name: "Ganar cuanto antes",
      about: "Cuento las jugadas hasta cada victoria y elijo la más rápida.",
    },
    "never-lose": {
      name: "No perder nunca",
      about: "Descarto toda casilla con la que podría perder.",
    },
    trap: {
      name: "Poner una trampa",
      about: "De las casillas seguras, elijo una donde puedas equivocarte.",
    },
  },
  seen: "Ahora la veo.",
  overlooked: "Ahora no la veo.",
  bigBoards: {
    playmate: "En tableros grandes juega cerca de las fichas, sin estorbar tus líneas.",
    beginner: "En tableros grandes juega en cualquier sitio cerca de las fichas.",
    easy: "En tableros grandes hace lo mismo, cerca de las fichas.",
    medium: "En tableros grandes también forma líneas, y ve la mayoría de las abiertas.",
    hard: "En tableros grandes mira unas jugadas por delante.",
    master: "En tableros grandes busca durante un segundo y demuestra lo que puede.",
  },

  steps: {
    board: {
      name: "El tablero",
      about: "El tablero es una lista. Cada casilla guarda X, O o nada.",
    },
    tap: { name: "El toque", about: "La página busca el número de la casilla bajo tu dedo." },
    check: { name: "¿Está libre?", about: "Una casilla ocupada se rechaza." },
    turn: {
      name: "¿A quién le toca?",
      about: "Cuenta las jugadas. Si el número es par, le toca a quien empezó.",
    },
    place: { name: "Poner la ficha", about: "La ficha entra en la lista, en ese número." },
    row: {
      name: "¿Tres en raya?",
      about: "Cuenta las fichas iguales que pasan por esta casilla, en cada dirección.",
    },
    full: { name: "¿Empate?", about: "Sin tres en raya y sin casillas vacías, hay empate." },
    draw: { name: "Dibujar la ficha", about: "La X son dos trazos de lápiz, y la O es uno." },
  },
  everyMove: "En cada jugada",
  robotosRules: (level) => `Cómo elige el nivel ${level}`,
  codeOf: (step) => `El código de «${step}»`,
  ran: "se ejecutó",
  didNotFit: "no encajó",
  decided: "decidió",
  invitation: "Haz una jugada y mira qué pasos se ejecutan.",
  refused: "Esa casilla está ocupada, así que la jugada se paró en «¿Está libre?».",
  passed: "Tu jugada pasó todos los pasos.",
  chose: (rule) => `Roboto eligió con la regla «${rule}».`,
  youWon: "«¿Tres en raya?» dijo que sí. ¡Ganaste!",
  robotoWon: "¡Tres en raya!",
  drawn: "El tablero está lleno: empate.",

  games: (count) => plural(count, { one: "# partida", other: "# partidas" }),
  results: (x, draws, o) =>
    `X gana ${number(x)}, O gana ${number(o)} y ${plural(draws, { one: "# acaba", other: "# acaban" })} en empate.`,
  value: (winner) => (winner ? `Gana ${winner}` : "Empate"),
  picks: (mover, winner) =>
    winner === mover
      ? `${mover} tiene una jugada que gana, así que sube ese valor.`
      : winner
        ? `Todas las jugadas de ${mover} pierden, así que sube la victoria de ${winner}.`
        : `Lo mejor que puede lograr ${mover} es un empate, así que sube ese valor.`,
  leaf: "La partida termina aquí. Su resultado es el valor que sube.",
  goDown:
    "Toca un tablero para bajar. Su etiqueta es el resultado si los dos juegan lo mejor posible.",
  wayUp: "El camino de vuelta",
  start: "El tablero vacío",
  best: "la mejor",
  fromMyGame: "Empezar desde mi partida",
};
