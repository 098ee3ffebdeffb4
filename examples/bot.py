"""A bot that speaks the Gomocup protocol. It lengthens or blocks the longest row."""

marks: dict[tuple[int, int], str] = {}  # "1" is ours, and "2" the opponent's.


def run(x: int, y: int, dx: int, dy: int, side: str) -> int:
    """How many of a side's marks follow a cell in one direction."""
    return 1 + run(x + dx, y + dy, dx, dy, side) if marks.get((x + dx, y + dy)) == side else 0


def worth(cell: tuple[int, int]) -> tuple[int, bool]:
    """The longest row that a mark here would join or cut, and whether it is ours."""
    rows = [(dx, dy, side) for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)] for side in "12"]
    return max((run(*cell, x, y, s) + run(*cell, -x, -y, s), s == "1") for x, y, s in rows)


for line in iter(input, "END"):
    word, *rest = line.replace(",", " ").split()
    if word in ("START", "RECTSTART"):
        cells = [(x, y) for x in range(int(rest[0])) for y in range(int(rest[-1]))]
        print("OK", flush=True)
    elif word == "TURN":  # The opponent's move.
        marks[int(rest[0]), int(rest[1])] = "2"
    elif word.isdigit():  # A mark of the position, between BOARD and DONE.
        marks[int(word), int(rest[0])] = rest[1]
    if word in ("BEGIN", "TURN", "DONE"):
        move = max((cell for cell in cells if cell not in marks), key=worth)
        marks[move] = "1"
        print(*move, sep=",", flush=True)
