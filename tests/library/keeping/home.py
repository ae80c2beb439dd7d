"""A data folder with few shipped clues, and short ways to fill it and look into it."""

from contextlib import closing

from hostless.clues import Category, Clue
from hostless.library import Library
from hostless.library.importing.adding import import_files


def column(title, size=5, **fields):
    clues = tuple(Clue(f"{title} clue {n}", f"{title} reply {n}") for n in range(size))
    return Category(title, clues, **fields)


def sheet(titles=("Rivers", "Birds", "Stars"), accept=""):
    rows = (f"{c.title},{k.text},{k.response}," for c in map(column, titles) for k in c.clues)
    return "Category,Clue,Response,Accept\n" + f"{accept}\n".join(rows) + "\n"


class Home:
    def __init__(self, folder):
        self.folder, self.data = folder, folder / "data"

    def file(self, text, name="quiz.csv"):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def take(self, text, name="quiz.csv", **options):
        (report,) = import_files(self.data, [(self.file(text, name), name)], **options)
        return report

    def library(self):
        return closing(Library.open(self.data))

    def packs(self):
        with self.library() as library:
            return {p.label.id: p for p in library.packs() if p.label.origin == "imported"}

    def categories(self, pack="imported/1"):
        with self.library() as library:
            return list(library.categories(pack))

    def clues(self, pack="imported/1"):
        return {clue.text: clue for each in self.categories(pack) for clue in each.clues}
