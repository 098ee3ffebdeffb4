// Model-translated.

import type * as en from "../en/coach-screens";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("es");

const had = (name: string | null): string => (name ? `${name} tenía` : "tenías");

export const review: typeof en.review = {
  step: (step, last) => `Jugada ${step} de ${last}`,
  earlier: "Jugada anterior",
  later: "Jugada siguiente",
  start: "Empieza la partida.",
  played: (name) => `${name ? `${name} jugó` : "Jugaste"} aquí.`,
  madeRow: (name) => `${name ? `${name} hizo` : "Hiciste"} tres en raya aquí, y eso pierde.`,
  passed: (name) => `${name ? `${name} se quedó` : "Te quedaste"} sin tiempo.`,
  remarks: {
    "missed-win": (name) => `¡${name ? `${name} podía` : "Podías"} ganar ya aquí!`,
    "wins-later": (name) =>
      `Eso también gana, pero ${name ? `${name} podía` : "podías"} ganar ya aquí.`,
    turned: (name) => `Aquí cambió la partida: ${had(name)} una jugada mejor.`,
    slip: (name) => `Un despiste: ${had(name)} una jugada mejor.`,
    "let-win-go": (name) =>
      `${name ? `${name} dejó` : "Dejaste"} escapar una victoria segura. Empezaba aquí.`,
    "missed-block": (name) => `Aquí ${had(name)} que bloquear.`,
    hastened: (name) =>
      `Aquí quien empieza puede ganar seguro. ${name ? `${name} podía` : "Podías"} aguantar más.`,
    "lost-anyway": (name) =>
      `Aquí quien empieza puede ganar seguro. ${name ? `${name} no tenía` : "No tenías"} salida.`,
    "had-win": (name) =>
      name
        ? `${name} tenía una victoria segura, y quizá la dejó escapar.`
        : "Tenías una victoria segura, y quizá la dejaste escapar.",
    "allowed-win": (name) => `Esa jugada pierde. Quizá ${had(name)} una mejor.`,
    doubtful: (name) => `Quizá ${had(name)} una jugada mejor.`,
  },
  summaries: {
    clean: "Nadie cometió errores.",
    "none-found": "No encontré errores. (Es una estimación).",
  },
  tooLong: (most) => `Esta partida es demasiado larga. Se repasan hasta ${number(most)} jugadas.`,
  estimate: (verdict) => `${verdict} (Es una estimación).`,
  retry: "Probar desde aquí",
  practice: "Otro intento",
  offTheScore: "Juegas con este lado, y el marcador no cambia.",
  share: "Compartir esta partida",
  shareAbout: "Este enlace abre el repaso de la partida. Lleva las jugadas y ningún nombre.",
};

export const learn: typeof en.learn = {
  lessons: {
    row: {
      name: "Tres en raya",
      idea: "Tres en raya gana. ¡Toca para completar la línea!",
      task: "Haz tres en raya.",
    },
    win: {
      name: "Ganar",
      idea: "Si puedes ganar, ¡hazlo ya!",
      task: "Busca la jugada que gana.",
    },
    block: {
      name: "Bloquear",
      idea: "Tu rival tiene dos en raya. ¡Córtale el paso!",
      task: "No dejes que te ganen.",
    },
    fork: {
      name: "Jugada doble",
      idea: "Crea dos formas de ganar. ¡Solo te pueden bloquear una!",
      task: "Crea dos formas de ganar.",
    },
    "block-fork": {
      name: "Frena la doble",
      idea: "Tu rival busca dos formas de ganar. ¡Ocupa antes esa casilla!",
      task: "No le dejes tener dos formas de ganar.",
    },
    opening: {
      name: "Primeras jugadas",
      idea: "Elige el centro. Si está ocupado, ¡una esquina!",
      task: "Elige un comienzo seguro.",
    },
    draw: {
      name: "Empata al Maestro",
      idea: "Nadie gana al Maestro, pero puedes empatar. ¡Sigue la mano!",
      task: "Empata con el Maestro.",
    },
    "open-row": {
      name: "Línea abierta",
      idea: "Aquí ganan cuatro. ¡Tres con las dos puntas libres son imparables!",
      task: "Haz tres con las dos puntas libres.",
    },
    "block-open-row": {
      name: "Frena la línea abierta",
      idea: "Aquí ganan cinco. Su línea tiene las dos puntas libres: ¡frénala pronto!",
      task: "Frena a tiempo su línea abierta.",
    },
    "forced-win": {
      name: "Victoria segura",
      idea: "¡Haz que te bloqueen una y otra vez, hasta ganar!",
      task: "Haz que te bloqueen hasta que ganes.",
    },
    vanishing: {
      name: "Fantasma",
      idea: "Tu ficha pálida es la próxima en irse. ¡Haz una línea sin ella!",
      task: "Haz una línea que no desaparezca.",
    },
    reverse: {
      name: "Al revés",
      idea: "Aquí tres en raya pierde. ¡No completes tus líneas!",
      task: "Juega sin hacer tres en raya.",
    },
    ultimate: {
      name: "Súper",
      idea: "Tu casilla elige su próximo tablero. ¡No le mandes donde gana la partida!",
      task: "Manda a tu rival donde no pueda ganar.",
    },
  },
  verdicts: {
    right: "¡Sí! ¡Muy bien!",
    loses: "Oh, no, así te ganan.",
    misses: "Esa no. ¡Mira lo que se te escapó!",
  },
  signs: { right: "respuesta correcta", wrong: "respuesta incorrecta" },
  lookAt: (cells) => `Mira la línea ${cells}.`,
  solved: (count, all) => `${count} de ${all} acertijos resueltos`,
  stars: (count, most) => `${count} de ${most} estrellas`,
  earned: (count) =>
    plural(count, { one: "¡Ganaste una estrella!", other: "¡Ganaste # estrellas!" }),
  next: "Siguiente",
  nextStep: "Siguiente paso",
  finish: "Al mapa",
  classLink: "Enlace para la clase",
  classAbout: "Este enlace da a cada dispositivo los ajustes que este tiene ahora.",
  classOpens: "Qué abre el enlace",
  classOpensGame: "Abre el juego",
  classOpensLesson: (name) => `Lección: ${name}`,
  tournament: "Torneo de clase",
  sheet: "Hoja de acertijos",
  strength: "Dificultad",
  strengths: { easy: "Fácil", medium: "Media", hard: "Difícil" },
  sheetAbout: "Juegas con X y te toca. Dibuja una X en cada tablero.",
  answers: "Soluciones",
  answersAbout: "Una estrella marca la solución. Si hay varias, vale cualquiera.",
  earlierPuzzles: "Acertijos anteriores",
  newPuzzles: "Nuevos acertijos",
  print: "Imprimir",
};
