// The rules of the four games once more, so that the monkey can read a stored game by itself.

const SHAPES = { vanishing: [3, 3, 3], reverse: [3, 3, 3], ultimate: [9, 9, 3] };
const other = (mark) => (mark === "X" ? "O" : "X");

/** A stored table, replayed move by move. */
export function readGame({ position, starter, score, awaitsStart = false }) {
  const [head, ...moves] = position.split(" ");
  const board = head.replace("/o", "");
  const [width, height, line] = SHAPES[board] ?? head.match(/\d+/g).map(Number);
  const order = head.endsWith("/o") ? ["O", "X"] : ["X", "O"];
  const seats = starter === "one" ? ["one", "two"] : ["two", "one"];
  const played = moves.map((cell, index) => [cell, order[index % 2]]);
  const kept = board === "vanishing" ? played.slice(-6) : played;
  const marks = Object.fromEntries(kept.filter(([cell]) => cell !== "pass"));
  const { winner, isDrawn } =
    board === "ultimate" ? endOfUltimate(marks) : endOf(board, rowsOf(width, height, line), marks);
  return {
    position,
    board,
    isStandard: !SHAPES[board],
    cellCount: width * height,
    moves,
    marks,
    awaitsStart,
    seatOfMove: (index) => seats[index % 2],
    markOf: (seat) => order[seats.indexOf(seat)],
    winner: winner && seats[order.indexOf(winner)],
    isOver: Boolean(winner) || isDrawn || (board === "vanishing" && moves.length >= 100),
    points: [score.one, score.draws, score.two],
  };
}

function makerOf(rows, marks) {
  return marks[rows.find((row) => row.every((cell) => marks[cell] === (marks[row[0]] ?? 0)))?.[0]];
}

function endOf(board, rows, marks) {
  const maker = makerOf(rows, marks);
  const isBlocked = (row) => ["X", "O"].every((mark) => row.some((cell) => marks[cell] === mark));
  const isSmall = SHAPES[board] || board.startsWith("3x3");
  return {
    winner: maker && board === "reverse" ? other(maker) : maker,
    isDrawn: isSmall ? Object.keys(marks).length === 9 : rows.every(isBlocked),
  };
}

function endOfUltimate(marks) {
  const won = {};
  let isDrawn = true;
  for (let place = 0; place < 9; place++) {
    const [x, y] = [place % 3, Math.floor(place / 3)];
    const rows = rowsOf(3, 3, 3, 3 * x, 3 * y);
    const maker = makerOf(rows, marks);
    won[nameOf(x, y)] = maker;
    if (!maker && rows.flat().some((cell) => !marks[cell])) isDrawn = false;
  }
  const count = (mark) => Object.values(won).filter((each) => each === mark).length;
  const leader = isDrawn && ["X", "O"].find((mark) => count(mark) > count(other(mark)));
  return { winner: makerOf(rowsOf(3, 3, 3), won) ?? leader, isDrawn };
}

const nameOf = (x, y) => String.fromCharCode(97 + x) + (y + 1);

function rowsOf(width, height, length, left = 0, top = 0) {
  const rows = [];
  for (let index = 0; index < width * height; index++) {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]) {
      const row = Array.from({ length }, (_, step) => [
        (index % width) + across * step,
        Math.floor(index / width) + down * step,
      ]);
      if (!row.every(([x, y]) => x < width && y >= 0 && y < height)) continue;
      rows.push(row.map(([x, y]) => nameOf(left + x, top + y)));
    }
  }
  return rows;
}
