import json

from tests.cli.clues.test_import import clues

QUIZ = """Topic,Points,Question,Answer,Daily Double
Ants,100,How many legs has an ant?,six,
Ants,200,Who lays a colony's eggs?,the queen,yes
Bees,200,What do bees make?,honey,
Bees,300,Where do bees live?,,
Cows,,True or false: cows eat grass.,True,
Final,,What is a young goat called?,a kid,
"""


def test_a_board_is_shown_as_it_will_be_played(tmp_path):
    (path := tmp_path / "farm.csv").write_text(QUIZ)
    shown = json.loads(clues("board", path, "--json").stdout)
    (board,) = shown["rounds"]
    cells = [[(c["row"], c["value"], c["answer"]) for c in column["clues"]] for column in board]
    assert cells == [
        [(0, 100, "six"), (1, 200, "the queen")],
        [(1, 200, "honey")],
        [(0, 200, "True")],
    ]
    assert (board[0]["clues"][1]["daily_double"], board[2]["clues"][0]["choices"]) == (
        True,
        ["True", "False"],
    )
    assert (len(shown["finals"]), shown["skipped"][0]["where"]) == (1, "line 5 (Bees)")
    assert clues("board", path).stdout.endswith("no response\nfarm: plays 5 of 6 clues.\n")


def test_checking_a_file_that_yields_nothing_fails(tmp_path):
    (path := tmp_path / "long.csv").write_text(f"Clue,Response\n{'Why? ' * 99},So\n")
    result = clues("check", path, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "long.csv: has nothing that can be played; line 2" in result.stderr
