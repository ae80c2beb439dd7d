import tomllib

import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from hostless.errors import UserError
from hostless.folders import VOICES
from hostless.speech.reading import Pronunciations, spoken


def listed(tmp_path, text, encoding="utf-8", name="own.toml"):
    (tmp_path / name).write_text(text, encoding=encoding)
    return tmp_path / name


def test_the_shipped_list_matches_whole_words_in_any_case_or_accent():
    assert spoken("CHOPIN, Garcia's chopine") == "Showpan, Gar-seeya's chopine"


def test_every_shipped_respelling_changes_the_sound():
    shipped = tomllib.loads((VOICES / "pronunciations.toml").read_text(encoding="utf-8"))
    espeak = EspeakPhonemizer()
    for name in shipped["respellings"]:
        assert espeak.phonemize("en-us", spoken(name)) != espeak.phonemize("en-us", name)


def test_later_files_and_longer_names_win(tmp_path):
    first = listed(tmp_path, '[respellings]\nChopin = "one"\nKate = "two"', name="first.toml")
    second = listed(tmp_path, '[respellings]\nkate = "three"\n"Kate Chopin" = "four"')
    names = Pronunciations.load(first, tmp_path / "absent.toml", second)
    assert spoken("Kate, Chopin, Kate Chopin, Liszt", names) == "three, one, four, List"
    assert spoken("Kate") == "Kate"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_list_can_give_phonemes(tmp_path, encoding):
    names = Pronunciations.load(listed(tmp_path, '[phonemes]\r\nNg = "əŋ"', encoding))
    assert spoken("Ng [[əŋ]]", names) == "[[əŋ]] əŋ"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[respellings", "not a pronunciation list"),
        ("format = 2", "format"),
        ('Ng = "ing"', "unknown field `Ng`"),
        ("[respellings]\nNg = 3", "'Ng' needs a respelling"),
        ('[respellings]\nNg = "[[x]]"', "'Ng' needs a respelling"),
        ('[phonemes]\nNg = "x]] [[y"', "'Ng' needs phonemes"),
        ('[respellings]\nR2 = "artoo"', "'R2' needs a name"),
        ('[respellings]\n"a b c d e f g" = "x"', "more than 6 words"),
        pytest.param("#" * 2**21, "larger than 1 MB", id="huge"),
    ],
)
def test_a_bad_list_is_refused_by_name_and_cause(tmp_path, text, cause):
    with pytest.raises(UserError, match=f"own.toml.*{cause}"):
        Pronunciations.load(listed(tmp_path, text))


def test_a_list_that_is_not_text_says_how_to_save_it(tmp_path):
    with pytest.raises(UserError, match="save the file as UTF-8"):
        Pronunciations.load(listed(tmp_path, '[respellings]\n"Zo\x81" = "Zoey"', "latin-1"))
