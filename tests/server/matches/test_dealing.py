import pytest

from hostless.room import Clock
from tests.library.samples import HEADER, category, open_to_guests
from tests.server.clients import Site
from tests.server.clue_files import sheet
from tests.server.serving import serving


async def lineup(site, **clues):
    _, room = await site.request(
        "POST", "/api/rooms", json={"clues": clues, "settings": {"human_host": True}}
    )
    console = await site.connect(room["code"], role="console", key=room["key"])
    return console, [entry["title"] for entry in console.view["lineup"]]


async def test_a_played_category_comes_last_even_after_a_restart(tmp_path):
    (tmp_path / "clues").mkdir()
    pack = HEADER + "".join(category(f"Club {n}") for n in range(14))
    (tmp_path / "clues" / "club.toml").write_text(pack, encoding="utf-8")
    open_to_guests(tmp_path, "folder/club")
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock()) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        console, titles = await lineup(site, packs=["folder/club"])
        for _ in range(2):
            await console.send("add_robot", skill="rookie")
        await console.send("start")
        await console.send("choose", turn=console.view["stage"]["id"], column=0, row=0)
        assert (await lineup(site, packs=["folder/club"]))[1][-1] == titles[0]
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock()) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        assert (await lineup(site, packs=["folder/club"]))[1][-1] == titles[0]


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ({"packs": ["shipped/nothing"]}, "no pack called 'shipped/nothing'"),
        ({"from_year": 2001, "to_year": 1999}, "cannot be later"),
        ({"archive_share": 2}, "archive_share"),
        ({"brought": "guess"}, "Bring it again"),
        ({"only_brought": True}, "bring at least one column"),
    ],
)
async def test_a_choice_of_clues_that_cannot_be_met_is_refused(site, clues, cause):
    _, reply = await site.request("POST", "/api/rooms", json={"clues": clues})
    assert cause in reply["error"]["message"]


async def bring(site, categories):
    _, brought = await site.request("POST", "/api/files/bring?name=a.csv", data=sheet(categories))
    return brought["brought"]


async def test_a_rematch_takes_another_board_once_or_the_library(site):
    first, second = await bring(site, 2), await bring(site, 3)
    console, titles = await lineup(site, brought=first, only_brought=True)
    assert len(titles) == 2

    async def again(**board):
        await console.send("end")
        return await console.send("play_again", **board)

    assert "Bring it again" in (await again(brought="guess"))["error"]["message"]
    assert await again(brought=second) == {"ok": True}
    assert (console.view["room"]["brought"], len(console.view["lineup"])) == ("only", 3)
    status, _ = await site.request("POST", "/api/rooms", json={"clues": {"brought": second}})
    assert status == 404
    assert await again(brought=second) == {"ok": True}
    assert await again(board="library") == {"ok": True}
    assert not any(category.get("own") for category in console.view["lineup"])
