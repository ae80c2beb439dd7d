import gzip

import pytest

from hostless.judge.english import knowledge, lexicon, tables


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("St. Louis", "saint louis"),
        ("Mt. Everest", "mount everest"),
        ("The Hague", "hague"),
        ("U.S.A.", "u s a"),
        ("Brontë", "bronte"),
        ("O\u2019Keeffe", "okeeffe"),
        ("Henry VIII", "henry 8"),
        ("ice-cream", "icecream"),
    ],
)
def test_the_way_of_writing_does_not_matter(written, said):
    assert lexicon.senses((written,)) == lexicon.senses((said,)) != ()


@pytest.mark.parametrize(
    ("plural", "singular"),
    [("poodles", "poodle"), ("foxes", "fox"), ("cherries", "cherry"), ("geese", "goose")],
)
def test_a_plural_names_what_its_singular_does(plural, singular):
    assert lexicon.same_thing((plural,), (singular,))


def test_a_name_is_not_taken_for_a_plural():
    assert not lexicon.same_thing(("adams",), ("adam",))


@pytest.mark.parametrize("phrase", ["", " ", "?!", "qwxzzy", "東京", "a\tb\nzq", "dog " * 10_000])
def test_an_unknown_phrase_gives_empty_answers(phrase):
    assert lexicon.senses((phrase,)) == lexicon.bearers(phrase) == ()
    assert not lexicon.same_thing((phrase,), (phrase,))
    assert not lexicon.is_given_name(phrase)


def test_names_have_a_broad_class():
    assert lexicon.name_kinds(("monet",)) == {"person"}
    assert lexicon.name_kinds(("peru",)) == {"place"}
    assert not lexicon.name_kinds(("poodle",))
    assert {sense.is_proper for sense in lexicon.senses(("turkey",))} == {True, False}


@pytest.mark.parametrize(
    ("a", "b"),
    [("twain", "clemens"), ("mark twain", "samuel clemens"), ("uk", "great britain")],
)
def test_two_names_for_one_thing(a, b):
    assert lexicon.same_thing((a,), (b,))


def test_a_far_fetched_synonym_shows_as_one():
    ((first, _),) = lexicon.same_thing(("dog",), ("frankfurter",))
    assert first.rank > 3
    assert "sausage" in first.thing.gloss


def test_kinds_and_instances_lead_upwards_only():
    assert knowledge.is_kind_of(("poodle",), ("dog",), steps=1)
    assert knowledge.is_kind_of(("poodle",), ("animal",), steps=3)
    assert not knowledge.is_kind_of(("poodle",), ("animal",), steps=2)
    assert knowledge.is_kind_of(("monet",), ("painter",))
    assert not knowledge.is_kind_of(("dog",), ("poodle",))


@pytest.mark.parametrize(("a", "b"), [("iran", "iraq"), ("monet", "manet"), ("henry 7", "henry 8")])
def test_two_things_of_one_kind(a, b):
    assert knowledge.are_kin((*a.split(),), (*b.split(),))
    assert not lexicon.same_thing((a,), (b,))


def test_a_thing_is_no_kin_of_itself_or_of_a_stranger():
    assert not knowledge.are_kin(("monet",), ("claude", "monet"))
    assert not knowledge.are_kin(("monet",), ("money",))


def test_a_surname_leads_to_its_bearers():
    names = {name for person in lexicon.bearers("bronte") for name in person.names}
    assert names >= {"Anne Bronte", "Charlotte Bronte", "Emily Bronte"}
    assert len(lexicon.bearers("roosevelt")) == 3
    assert lexicon.bearers("van gogh") == lexicon.bearers("gogh") != ()


def test_an_epithet_is_not_a_surname():
    names = {name for person in lexicon.bearers("king") for name in person.names}
    assert "Martin Luther King" in names
    assert "Sun King" not in names


def test_given_names_and_nicknames():
    assert all(map(lexicon.is_given_name, ["john", "wolfgang", "emily"]))
    assert not any(map(lexicon.is_given_name, ["president", "sir", "lake"]))
    assert lexicon.are_one_name("teddy", "theodore")
    assert not lexicon.are_one_name("teddy", "franklin")


def test_adjectives_pair_with_their_nouns():
    assert lexicon.are_adjective_and_noun(("french",), ("france",))
    assert lexicon.are_adjective_and_noun(("lunar",), ("the moon",))
    assert not lexicon.are_adjective_and_noun(("french",), ("spain",))


def test_data_of_another_format_is_refused(monkeypatch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "lexicon.tsv.gz").write_bytes(gzip.compress(b"# format 0\n"))
    monkeypatch.setattr(tables, "files", lambda _: tmp_path)
    with pytest.raises(ValueError, match="another format"):
        tables.Table("lexicon.tsv.gz", lexicon.HEADER).row("word:dog")


def test_every_line_of_the_data_can_be_found():
    _, *lines = lexicon._TABLE.lines.decode().splitlines()
    assert lines == sorted(lines)
    for line in [*lines[::7], lines[-1]]:
        heading, *fields = line.split("\t")
        assert lexicon._TABLE.row(heading) == fields
