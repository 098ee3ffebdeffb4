// Model-translated.

import type * as en from "../en/dialogs";
import { common } from "./common";

export const dialogs: typeof en.dialogs = {
  board: {
    firstPlayerWins: "Quien empieza puede forzar la victoria",
    custom: "A medida",
    width: "Columnas",
    height: "Filas",
    line: "En raya",
    fewer: (what) => `${what}: una menos`,
    more: (what) => `${what}: una más`,
    limits: "Elige de 3 a 20 columnas y filas, y de 3 a 6 en raya que quepan en el tablero.",
  },

  games: {
    about: {
      vanishing: "Solo quedan tres fichas",
      reverse: "Tres en raya pierde",
      ultimate: "Nueve tableros en uno",
    },
    details: {
      vanishing:
        "Tres en raya gana, pero la ficha pálida se va antes y no cuenta. No puedes jugar sobre ella. Tras 100 jugadas hay empate.",
      reverse: "No completes tus líneas. Si el tablero se llena sin tres en raya, hay empate.",
      ultimate:
        "Tres en raya gana un tablero pequeño. Un tablero ganado o lleno se cierra, y si te mandan allí, eliges cualquiera abierto. Si se cierran todos, gana quien tenga más.",
    },
    levelAbout: {
      playmate: "Quiere que ganes",
      beginner: "Casi no mira el tablero",
      easy: "Se despista mucho",
      medium: "Piensa un poco antes",
      hard: "Piensa más, pero cae en trampas",
      master: "Juega lo mejor que sabe",
    },
    showAgain: "Ver otra vez",
  },

  players: {
    saveName: "Guardar nombre",
    forgetName: "Quitar nombre",
    restoreName: "Recuperar el nombre",
    nameEmpty: "Primero escribe un nombre.",
    nameLong: (most) => `Es un poco largo. Usa ${most} caracteres o menos.`,
    character: "Personaje",
  },

  score: {
    question:
      "Cada nivel y cada juego tienen su marcador. ¿Empezar este de cero, con el tablero vacío? Deshacer recupera las dos cosas.",
    reset: "Reiniciar",
    keep: "Seguir jugando",
  },

  settings: {
    presets: "Inicio rápido",
    game: "Juego",
    levelAbout: {
      playmate: "Quiere que ganes",
      beginner: "Juega en cualquier sitio",
      easy: "A veces olvida bloquear",
      medium: "Nunca olvida ganar ni bloquear",
      hard: "Pone trampas, pero también cae",
      master: "Juega lo mejor que sabe",
    },
    mark: "Mi ficha",
    marks: { x: "X", o: "O", random: "Al azar" },
    first: "Quién empieza",
    firsts: { me: "Yo", them: "Rival", alternate: "Por turnos", coin: "Moneda", x: "Empieza X" },
    fromNextGame: "La ficha y quién empieza cambian en la próxima partida.",
    clock: "Tiempo por jugada",
    off: "No",
    next: "Siguiente partida",
    nexts: { tap: "Al tocar", auto: "Automática" },
    look: "Aspecto y sonido",
    theme: "Tema",
    themes: {
      pastel: "Pastel",
      notepad: "Libreta",
      blossom: "Flores",
      garden: "Jardín",
      night: "Noche",
    },
    pieces: "Personajes como fichas",
    moveNumbers: "Numerar las jugadas al repasar",
    rowOneAtBottom: "Fila 1 abajo en tableros grandes",
    speech: "Leer en voz alta",
    languageChoice: "Idioma",
    scores: "Marcadores",
    clearScores: "Borrar marcadores",
    clearQuestion:
      "¿Poner a cero los marcadores de todos los niveles y juegos? Las partidas y las estrellas se quedan.",
    clearYes: "Sí, borrar",
    clearNo: "No borrar",
    cleared: "Marcadores borrados.",
  },

  help: {
    title: "Cómo se juega",
    turns: "Se juega por turnos. Toca una casilla vacía para poner tu ficha.",
    turnsByTwoTaps:
      "Se juega por turnos. Toca una casilla vacía para apuntar, y otra vez para jugar.",
    goal: (line) => `Gana quien haga primero ${common.board.inARow(line)}.`,
    longer: "Una línea más larga también gana.",
    across: "En fila",
    down: "En columna",
    slanting: "En diagonal",
    draw: "Si nadie puede hacer una línea, hay empate.",
    keys: "Con el teclado, muévete con las flechas y juega con Enter o Espacio.",
    screen: {
      title: "En la pantalla",
      cards: "La tarjeta iluminada tiene el turno. Toca la tuya para cambiarla.",
      score: "El marcador: victorias en las tarjetas, empates en el medio.",
      clock: "Si se acaba el tiempo, pasa el turno.",
      randomMove: "Si se acaba el tiempo, se hace por ti una jugada al azar.",
      hint: "Pista señala una casilla para jugar.",
      undo: "Deshacer quita tu jugada.",
    },
    grownUps: "Para adultos",
    tips: [
      "Para leer en voz alta, el dispositivo necesita una voz en este idioma. Si falta o no suena, instala el paquete de voz en los ajustes de voz del dispositivo.",
      "¿No hay sonido en un iPhone o iPad? Quita el modo silencio, con el interruptor o en los ajustes.",
      "Safari puede borrar las estrellas y los marcadores tras una semana sin visitas. Para conservarlos, elige Compartir, luego Añadir a pantalla de inicio, y juega desde allí.",
    ],
    licences: "Licencias",
  },

  share: {
    link: "Enlace",
    code: "Código QR del enlace",
    onlyHere:
      "Esta dirección solo funciona en este equipo. Para otros dispositivos, inicia el juego con --host 0.0.0.0 y abre la dirección que muestra.",
    copy: "Copiar",
    copied: "Enlace copiado.",
    copyByHand: "El enlace está seleccionado. Cópialo con el menú de tu dispositivo.",
  },
};
