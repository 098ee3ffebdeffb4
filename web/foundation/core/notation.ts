// A position that the core wrote is its board and then its moves, parted by spaces. Only the core
// says whether moves that are added to it are legal.

export function movesOf(position: string): string[] {
  return position.split(" ").slice(1);
}

/** The same game after its first `count` moves. */
export function afterFirst(position: string, count: number): string {
  return position.split(" ", count + 1).join(" ");
}

export function withMoves(position: string, moves: string[]): string {
  return [position, ...moves].join(" ");
}
