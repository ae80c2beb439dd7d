import io
import subprocess
import sys
import tracemalloc

import pytest

from hostless.text import NotText, decode, encoding_of

WESTERN = (
    *("café", "Zürich", "São Tomé", "É", "£5", "5°", "Ærø and Þingvellir", "½", "€20", "naïve"),
    *("¿Qué?", "…", "Œuvre", "Brontë™", "à", "plain", "the “Bard\u2019s” £5 — paid"),
)
WIDER = ("Łódź", "Война и мир", "東京", "😊🎉", "π ≈ 3", "∑∫√∞", "Việt Nam", "a\xa0b\u200b")
FILES = (
    "q,a\n@,x\n",
    "Category,Clue,Response\r\nFood,A small restaurant,@",
    "OTTO;1;2;@;;;;;;\r\n",
    "CAT,100,WHO?,@\n" * 5,
    '{"response":"@","said":"cafe"}\n',
    '[{"q":"?","a":"@","v":"$200"}]',
    'format = 1\ntitle = "@"\n',
    '# coding: latin-1\n[respellings]\n"@" = "Zoey"',
    "Q\tA\n" + "What is the capital of France?\tParis\n" * 90 + "Last\t@\n",
)
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_files_are_read_as_they_were_written(encoding):
    words = WESTERN + WIDER if encoding in UNICODE else WESTERN
    texts = [file.replace("@", w) + end for file in FILES for w in words for end in ("", "\n")]
    assert [text for text in texts if decode(text.encode(encoding)) != text] == []


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_file_is_read_wherever_its_blocks_end(encoding):
    for before in (*range(32_764, 32_770), *range(65_532, 65_538), *range(131_068, 131_074)):
        for opening in ("", "é"):
            for ending in ("€ and more\n", "é", "."):
                text = (opening + "a clue,\n" * 20_000)[:before] + ending
                assert decode(text.encode(encoding)) == text


def test_a_large_file_is_not_held_in_memory():
    file = io.BytesIO(b"a clue,its response\n" * 1_000_000 + "café\n".encode("cp1252"))
    decode("café, to load the library's models".encode("cp1252"))
    tracemalloc.start()
    try:
        assert encoding_of(file) == "Windows-1252"
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("data", "why"),
    [(bytes(range(256)), "is not text"), ("”\n".encode() + b"\xe9\n", "line 2 is not UTF-8 text")],
)
def test_what_cannot_be_decoded_is_told_why(data, why):
    with pytest.raises(NotText, match=f"{why}; save the file as UTF-8"):
        decode(data)


def test_the_shipped_files_are_read_without_loading_the_guessing_libraries(tmp_path):
    script = (
        "import sys, pathlib, hostless.cli, hostless.server.app as app\n"
        "data = pathlib.Path(sys.argv[1])\n"
        "app.read_voices(data / 'voices'), app.Library.open(data).close()\n"
        "print({'chardet', 'ftfy'} & sys.modules.keys())"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr
