"""The lexicon's builder, on a WordNet of a few words, read back through the judge's lookups."""

import pytest

from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.lexicon import Thing
from hostless.judge.english.tables import Table
from tools.bootstrap.commands import ROOT

NOUNS = [
    ("communication", "novel"),
    ("communication", "movie"),
    ("person", "singer"),
    ("body", "jaw"),
    ("phenomenon", "heat"),
    ("artifact", "refrigerator"),
    ("person", "Drake|Francis Drake"),
    ("person", "Dylan|Bob Dylan"),
]


def forget():
    for cached in (*vars(lexicon).values(), *vars(knowledge).values()):
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Build from this text, and make the result the judge's lexicon."""
    monkeypatch.syspath_prepend(ROOT / "tools")
    from builders.lexicon import build
    from builders.wordnet import Usage, WordNet

    things = [
        Thing(f"{id:x}", kind, not names.islower(), tuple(names.split("|")), "known", (), ())
        for id, (kind, names) in enumerate(NOUNS)
    ]
    usages = [Usage(name.lower(), thing, 1, 1) for thing in things for name in thing.names]

    def run(text, first_names=""):
        (tmp_path / "things.txt").write_text(text, encoding="utf-8")
        (tmp_path / "first-names").mkdir()
        (tmp_path / "first-names/names.txt").write_text(first_names)
        rows = build(WordNet(things, usages, {}), [], tmp_path)
        forget()
        table = Table("", lexicon.HEADER)
        table.lines = rows
        monkeypatch.setattr(lexicon, "_TABLE", table)

    yield run
    forget()


def glosses(phrase):
    return [sense.thing.gloss for sense in lexicon.senses((phrase,))]


def test_a_book_and_its_film_are_one_thing_that_names_both_makers(build):
    build("[novel | novel by *]\nBenchley > Jaws; Beast\n[movie | film by *]\nSpielberg > Jaws")
    assert glosses("Jaws")[1:] == ["novel by Benchley; film by Spielberg"]
    assert knowledge.is_kind_of(("jaws",), ("movie",))
    assert glosses("Beast")[-1] == "novel by Benchley"


def test_a_namesake_is_another_thing(build):
    build("[novel | novel by *]\nWells > The Invisible Man\nEllison > ^Invisible Man")
    assert glosses("invisible man") == ["novel by Wells", "novel by Ellison"]


def test_a_word_or_a_plural_comes_before_the_title(build):
    build("[movie]\nJaws; Heat")
    for phrase, kind in ("jaws", "body"), ("heat", "phenomenon"):
        ranked = [(sense.thing.kind, sense.rank) for sense in lexicon.senses((phrase,))]
        assert ranked == [(kind, 1), ("communication", 2)]


def test_aliases_join_the_thing_that_wordnet_has(build):
    build("[aliases]\nrefrigerator = fridge\n[singer]\nBob Dylan = Robert (Allen) Zimmerman")
    assert lexicon.same_thing(("fridge",), ("refrigerator",))
    assert lexicon.same_thing(("Robert Zimmerman",), ("Robert Allen Zimmerman",))
    assert glosses("Robert Zimmerman") == glosses("Dylan") == ["known; singer"]


def test_people_have_surnames_and_stage_names_have_none(build):
    build('[singer]\nLana Del Rey; Sammy Davis Jr.; "Ice Cube" = O\'Shea Jackson; Drake')
    for surname in "Del Rey", "Rey", "Davis":
        assert len(lexicon.bearers(surname)) == 1
    assert lexicon.is_given_name("Sammy")
    assert not lexicon.senses(("Cube",))
    assert not lexicon.bearers("Jackson")
    assert glosses("Drake") == ["known", "singer"]


def test_first_names_on_one_line_stand_for_one_another(build):
    build("", first_names="Peter Pyotr\nIngrid")
    assert lexicon.are_one_name("pyotr", "peter")
    assert lexicon.are_one_name("peter", "pyotr")
    assert lexicon.is_given_name("Ingrid")
    assert not lexicon.are_one_name("ingrid", "peter")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Emma", "things.txt:1: a heading"),
        ("[novel#2]\nEmma", "things.txt:2: WordNet has no noun 'novel#2'"),
        ("[novel | novel by *]\nEmma", "things.txt:2: words before"),
        ("[novel]\nEmma;", "things.txt:2: cannot read"),
        ("[novel]\nEmma (Woodhouse", "things.txt:2: cannot read"),
        ("[novel]\n???", "things.txt:2: .* no letter"),
        (f"[novel | {'long ' * 500}]\nEmma", "a row is over"),
    ],
    ids=["heading", "parent", "maker", "empty", "parenthesis", "letters", "length"],
)
def test_a_mistake_in_a_source_is_named(build, text, message):
    from builders.entries import SourceError

    with pytest.raises(SourceError, match=message):
        build(text)


def test_the_shipped_lexicon_holds_every_name_in_the_sources(build):
    from builders import entries
    from builders.lexicon import KNOWLEDGE

    missing = [
        name
        for entry in entries.read(KNOWLEDGE)
        for name in entry.names[1:]
        if not lexicon.same_thing((name,), (entry.names[0].partition("#")[0],))
    ] + [
        entry.names[0]
        for entry in entries.read(KNOWLEDGE)
        if entry.parent and not lexicon.senses((entry.names[0],))
    ]
    assert missing == [], "Rebuild it with tools/lexicon."
