"""A host's own board: read from a file, checked, brought, downloaded, saved and opened."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from hostless.clues import Category, Clue, Quiz
from hostless.layout import FINAL_ROUND
from hostless.server.owner import Owner
from hostless.server.routes.boards.found import Found
from tests.server.clue_files import AMBIGUOUS, RIVERS

UNEVEN = b"""Topic,Question,Answer
Rivers,It flows through Cairo,Nile
Rivers,It flows through Paris,Seine
Rivers,It flows through Rome,
Metals,Its symbol is Fe,Iron
"""
ARCHIVE = "\n".join(
    [
        "Air Date,Show Number,Round,Category,Value,Clue,Response",
        *(
            f"2001-03-0{day},{day}00,1,Aired {day}{column},{200 * row},Clue {day}{column}{row},{r}"
            for day in (1, 2)
            for column in "AB"
            for row, r in enumerate(RIVERS, 1)
        ),
    ]
).encode()


def column(title, *texts, **more):
    return {"title": title, "clues": [{"text": t, "response": f"R{t}"} | more for t in texts]}


def quiz(*rounds, **more):
    return {"title": "Mine", "rounds": rounds} | more


@pytest.fixture
def owner(site, tmp_path):
    return {"Authorization": f"Bearer {Owner(tmp_path).key}"}


async def send(site, purpose, data, headers=None, **query):
    path, query = f"/api/files/{purpose}", {"name": "pub.csv"} | query
    return await site.request("POST", path, data=data, headers=headers, params=query)


async def ask(site, route, headers=None, **body):
    return await site.request("POST", f"/api/{route}", json=body, headers=headers)


async def download(site, board):
    async with site.http.post(f"{site.url}/api/boards/download", json={"quiz": board}) as reply:
        assert reply.status == 200, await reply.text()
        return await reply.read()


async def test_a_file_gives_its_board_its_counts_and_what_was_left_out(site):
    status, read = await send(site, "board", UNEVEN)
    assert (status, read["found"], read["read"]) == (200, 4, 3)
    (board,) = read["quiz"]["rounds"]
    assert [(c["title"], len(c["clues"])) for c in board] == [("Rivers", 2), ("Metals", 1)]
    assert [(s["title"], s["text"]) for s in read["skipped"]] == [
        ("Rivers", "It flows through Rome")
    ]
    assert read["headers"] == ["Topic", "Question", "Answer"]
    assert read["roles"] == {"category": 0, "clue": 1, "response": 2}


@pytest.mark.slow
async def test_the_reader_asks_which_column_and_which_episode(site):
    _, asked = await send(site, "board", AMBIGUOUS, columns="clue=Z")
    assert asked["error"]["headers"] == ["Category", "Left", "Right"]
    _, asked = await send(site, "board", ARCHIVE)
    assert asked["error"]["episodes"] == ["2001-03-01", "2001-03-02"]
    _, read = await send(site, "board", ARCHIVE, episode="2001-03-02")
    assert [c["title"] for c in read["quiz"]["rounds"][0]] == ["Aired 2A", "Aired 2B"]


@pytest.mark.slow
async def test_only_a_zip_may_be_over_five_megabytes(site):
    status, refused = await send(site, "board", BytesIO(UNEVEN + b"\n" * 5_000_000))
    assert (status, "5 MB, or 40 MB for a zip" in refused["error"]["message"]) == (413, True)
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("quiz.csv", UNEVEN)
        archive.writestr("unused.jpg", bytes(5_000_000))
    status, read = await send(site, "board", BytesIO(file.getvalue()), name="quiz.zip")
    assert (status, read["read"]) == (200, 3)


async def test_every_problem_is_placed_as_the_board_was_sent_and_stops_it(site):
    lost = {"name": f"{'0' * 32}.jpg", "kind": "picture"}
    clues = [
        {"text": " ", "response": ""},
        {"text": "x" * 401, "response": "a"},
        {"text": "b", "response": "", "row": 4},
        {"text": "c", "response": "d", "choices": ["e", "f"]},
        {"text": "g", "response": "h", "media": lost},
    ]
    columns = [column("Empty"), {"title": "A", "clues": clues}, column("a", "i"), column("", "j")]
    board = quiz([], columns, final=column("Last", "k", response=""))
    _, plan = await ask(site, "boards/check", quiz=board)
    assert [(p["round"], p["column"], p.get("row"), p["why"][:28]) for p in plan["problems"]] == [
        (1, 1, 1, "The clue has 401 characters;"),
        (1, 1, 4, "The response is empty."),
        (1, 1, 5, "“Choices” needs at least two"),
        (1, 1, 6, "This server does not have it"),
        (1, 2, None, "Another column of this round"),
        (1, 3, None, "The title is empty."),
        (-1, 0, 0, "The response is empty."),
    ]
    for route in ("bring", "download"):
        status, refused = await ask(site, f"boards/{route}", quiz=board)
        assert status == 400
        assert refused["error"]["message"].startswith("Round 2, A, row 2: The clue has 401")


async def test_a_board_of_no_possible_shape_is_refused(site):
    for board, cause in [
        (quiz(*[[]] * 101), "100 rounds"),
        (quiz([column("A")] * 9), "8 columns"),
        (quiz([column("A", *"abcdefghijk")]), "rows 0 to 9"),
        (quiz([column("A", "a", row=-1)]), "rows 0 to 9"),
        (quiz([column("A", "a", "b", row=1)]), "one clue at most"),
        (quiz([column("A", "a")], final=column("F", "b", "c")), "The Final has one clue"),
        (quiz([column("A")]), "no clues yet"),
        ([], "not valid"),
    ]:
        status, refused = await ask(site, "boards/bring", quiz=board)
        assert (status, cause in refused["error"]["message"]) == (400, True), refused


async def test_the_plan_gives_the_games_own_values_and_what_it_has_no_room_for(site):
    board = quiz([column("Blank"), *(column(t, "a", "b", value=7) for t in "ABCDEFG")])
    _, rumble = await ask(site, "boards/check", quiz=board, preset="arcade")
    assert (rumble["values"]["0 7"], rumble["unplayed"]) == ([100, 200], [])
    mixed = {"preset": "board-game", "settings": {"rounds": 1}, "only_brought": False}
    _, classic = await ask(site, "boards/check", quiz=board, **mixed)
    assert (classic["values"]["0 1"], classic["unplayed"]) == ([7, 7], [{"round": 0, "column": 7}])


async def test_a_brought_board_is_all_that_its_room_has(site):
    _, brought = await ask(site, "boards/bring", quiz=quiz([column("A", "a"), column("B")]))
    clues = brought | {"only_brought": True}
    _, room = await ask(site, "rooms", preset="board-game", clues=clues)
    console = await site.connect(room["code"], role="console", key=room["key"])
    assert [entry["title"] for entry in console.view["lineup"]] == ["A"]


@pytest.mark.slow
async def test_a_download_reads_back_the_same_with_its_picture(site):
    Image.new("RGB", (8, 8), "red").save(file := BytesIO(), "PNG")
    _, picture = await site.request("POST", "/api/media", data=file.getvalue())
    clues = [
        {"text": "a <b> & “c”", "response": "What is b?", "value": 5, "accept": ["d"], "row": 1},
        {"text": "e", "response": "g", "choices": ["f", "g"], "daily_double": True},
    ]
    first = {"title": "1999", "clues": clues, "note": "A note", "exact": True, "round": 1}
    for more in ({}, {"media": picture}):
        rounds = [first], [column("1999", "h", **more) | {"round": 2}]
        board = quiz(*rounds, final=column("Last", "i") | {"round": -1})
        _, read = await send(site, "board", await download(site, board))
        assert (read["quiz"], read["skipped"]) == (json.loads(json.dumps(board)), [])


async def test_the_owner_saves_a_board_by_name_and_no_guest_learns_of_it(site, owner):
    old, new = quiz([column("A", "a")]), quiz([column("B", "b"), column("A", "a")])
    assert (await ask(site, "library/boards", quiz=old))[0] == 403
    _, saved = await ask(site, "library/boards", owner, quiz=old)
    _, taken = await ask(site, "library/boards", owner, quiz=new)
    assert (taken["error"]["code"], "“Mine”" in taken["error"]["message"]) == ("taken", True)
    assert await ask(site, "library/boards", owner, quiz=new, replace=True) == (201, saved)
    _, opened = await ask(site, "boards/open", owner, **saved)
    assert [c["clues"][0]["text"] for c in opened["quiz"]["rounds"][0]] == ["b", "a"]
    for route in ("boards/open", "boards/bring"):
        private = await ask(site, route, **saved)
        absent = await ask(site, route, pack="imported/9")
        assert private[0] == 404
        assert repr(private).replace(saved["pack"], "imported/9") == repr(absent)


def test_an_outline_keeps_the_finals_title_secret():
    final = Category("Volcanoes", (Clue("It buried Pompeii", "Vesuvius"),), round=FINAL_ROUND)
    outline = Found.of(Quiz("Aired", (), final), []).outline()
    assert outline.quiz.final == Category("", (Clue("", "", row=0),))


@pytest.mark.slow
async def test_a_file_can_be_read_without_its_categories_or_its_choices(site):
    rows = (f"Set {n // 3},Which river is number {n}?,{r},{r},Po" for n, r in enumerate(RIVERS))
    data = "\n".join(["Topic,Question,Answer,Option 1,Option 2", *rows]).encode()

    async def read(columns):
        _, found = await send(site, "board", data, columns=columns)
        (board,) = found["quiz"]["rounds"]
        return len(board), board[0]["clues"][0].get("choices")

    assert await read("clue=2,response=3,choices=4-5") == (2, [RIVERS[0], "Po"])
    assert await read("category=none,choices=none") == (1, None)


@pytest.mark.slow
async def test_a_guest_gets_an_open_episodes_outline_and_can_play_it(site, owner):
    await send(site, "import", ARCHIVE, owner)
    assert (await ask(site, "boards/open", episode="200"))[0] == 404
    _, whole = await ask(site, "boards/open", owner, episode="2001-03-02")
    assert (whole["outline"], "Clue 2A1" in repr(whole)) == (False, True)

    await ask(site, "library/guests", owner, pack="imported/1", open=True)
    _, outline = await ask(site, "boards/open", episode="")
    clues = [clue for c in outline["quiz"]["rounds"][0] for clue in c["clues"]]
    assert (outline["outline"], len(clues), outline["doubles"]) == (True, 10, 0)
    assert {clue["text"] + clue["response"] for clue in clues} == {""}
    _, brought = await ask(site, "boards/bring", episode=outline["episode"])
    _, room = await ask(site, "rooms", preset="board-game", clues=brought | {"only_brought": True})
    console = await site.connect(room["code"], role="console", key=room["key"])
    titles = [c["title"] for c in outline["quiz"]["rounds"][0]]
    assert [entry["title"] for entry in console.view["lineup"]] == titles
