"""Small files of clues, as a host would bring them."""

RIVERS = ["Nile", "Amazon", "Danube", "Ganges", "Volga"]


def titles(count, name="Pub"):
    return [f"{name} {n}" for n in range(count)]


def rows(count, name="Pub"):
    return [
        f"{title},{100 * row},This river is number {row} on the list for {title},{river}"
        for title in titles(count, name)
        for row, river in enumerate(RIVERS, 1)
    ]


def sheet(count, name="Pub", more=()):
    return "\n".join(["Category,Value,Clue,Response", *rows(count, name), *more, ""]).encode()


# Nothing says which of the last two columns is read out.
AMBIGUOUS = "\n".join(["Category,Left,Right", *(f"Pairs,up {n},in {n}" for n in range(5))]).encode()
