"""Small packs, as their authors would type them."""

from contextlib import closing

from hostless.clues import Category, Clue
from hostless.library import Library

HEADER = 'format = 1\ntitle = "Club Night"\ncredit = "The quiz club"\n'

FINAL = '[[finals]]\ncategory = "Oceans"\ntext = "The deepest one."\nresponse = "the Pacific"\n'


def category(title="Cafés", clues=5):
    return f'[[categories]]\ntitle = "{title}"\n' + "".join(
        f'[[categories.clues]]\ntext = "Clue {n}"\nresponse = "Response {n}"\n'
        for n in range(1, clues + 1)
    )


PACK = HEADER + category()


def made(count, name="Made", **fields):
    clues = tuple(Clue(f"Clue {row}", f"Response {row}") for row in range(5))
    return [Category(f"{name} {n}", clues, **fields) for n in range(count)]


def open_to_guests(data, pack):
    with closing(Library(data)) as library:
        library.set_open(pack, True)


def clue_in(data, text):
    with closing(Library.open(data)) as library:
        (clue,) = (c for each in library.categories() for c in each.clues if c.text == text)
    return clue
