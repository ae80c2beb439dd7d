import pytest

from hostless.errors import UserError
from hostless.room import read_voices
from hostless.show.speaking.script import Part

OWN = 'name = "Zoë"\npace = 1\n[lines]\ncorrect = ["Oui!", "Très bien."]\n'


def read(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return read_voices(folder)


def test_what_an_owner_leaves_out_stays_as_shipped(tmp_path):
    shipped, shipped_voices = read_voices(tmp_path / "absent")
    script, voices = read(tmp_path, mike=OWN, gene='model = "en_GB-alan-low"')
    assert script.names == {"mike": "Zoë", "gene": "Gene"}
    kept = {k: part for k, part in shipped.parts.items() if not k.startswith("correct_when_")}
    assert script.parts == kept | {"correct": Part("mike", ("Oui!", "Très bien."))}
    assert (voices["mike"].model, voices["mike"].pace) == (shipped_voices["mike"].model, 1)
    assert (voices["gene"].model, voices["gene"].pace) == (
        "en_GB-alan-low",
        shipped_voices["gene"].pace,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_people_save_it_reads_the_same(tmp_path, encoding):
    (saved := tmp_path / "saved").mkdir()
    (saved / "Mike.TOML").write_bytes(OWN.replace("\n", "\r\n").encode(encoding))
    assert read_voices(saved)[0] == read(tmp_path, mike=OWN)[0]


def test_an_owners_lines_are_said_at_every_moment_that_they_have_not_written_for(tmp_path):
    script, _ = read(tmp_path, mike=OWN + 'correct_when_rebound = "Enfin!"')
    assert script.key("rumble", "correct", ["top_value", "overtime"]) == "correct"
    assert script.key("rumble", "correct", ["rebound"]) == "correct_when_rebound"
    assert script.key("rumble", "stumper", ["top_value"]) == "stumper_when_top_value"


def test_an_event_can_change_hands_but_has_one_speaker(tmp_path):
    lines = '[lines]\nbell = "Off we go."'
    assert read(tmp_path, mike=lines)[0].parts["bell"] == Part("mike", ("Off we go.",))
    with pytest.raises(UserError, match=r"gene\.toml: bell is also in mike\.toml"):
        read(tmp_path, gene=lines)


def test_a_model_file_is_found_from_the_folder_and_needs_its_config(tmp_path):
    (tmp_path / "own.onnx").touch()
    with pytest.raises(UserError, match=r"own\.onnx\.json, which is not there"):
        read(tmp_path, mike='model = "own.onnx"')
    (tmp_path / "own.onnx.json").touch()
    assert read_voices(tmp_path)[1]["mike"].model == str(tmp_path / "own.onnx")


def test_both_voices_use_the_owners_pronunciations(tmp_path):
    _, voices = read(tmp_path, pronunciations='[respellings]\nZorb = "zorbee"')
    assert [voice.words("Hello, Zorb.") for voice in voices.values()] == ["Hello, zorbee."] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2\nmood = 1", "format 2 is newer"),
        ("speed = 1", "speed"),
        ("pace = 9", "pace"),
        ("pace = nan", "pace"),
        ('name = " "', "name"),
        ('model = "john"', "neither a name"),
        ('model = "~nobody-at-all/\\u0000.onnx"', "null|not there"),
        ("name = “Al”", "straight quotes"),
        ("[lines]\npace = 1", "pace must come above"),
        ('[lines]\ncorect = ["Yes."]', "no event called 'corect'; did you mean correct"),
        ("[lines]\ncorrect = []", "correct needs from 1"),
        ('[lines]\ncorrect = [" "]', "a line is text"),
        ("[lines]\ncorrect = [1]", "a line is text"),
        ('[lines]\nclue = ["{text}", "Next."]', "'Next.' must contain {text}"),
        ('[lines]\nresponse = ["{{response}}"]', "must contain {response}"),
        *((f'[lines]\nbuzz = ["{line}"]', "not matched") for line in ("{name", "name}")),
        *(
            (f'[lines]\nbuzz = ["{{{field}}}"]', "only these in braces")
            for field in ("", "0", "player", "name.upper", "name[0]", "name!r", "name:>9")
        ),
    ],
)
def test_a_mistake_is_refused_by_file_and_cause(tmp_path, text, cause):
    with pytest.raises(UserError, match=rf"mike\.toml: .*({cause})"):
        read(tmp_path, mike=text)
