"""A ruling's moves, as a release with looser rules stored them."""

from hostless.games.moves import Declare
from hostless.games.rumble.state import Pledge
from hostless.protocol import messages as m
from hostless.structs import replace
from tests.show.table import RIGHT, WRONG, Table


def test_a_save_above_the_ceiling_is_returned_when_a_restart_replaces_its_clue():
    table = Table(3, stake=1000, ceiling=1000, saves=True).start()
    first, second, out = table.ring
    table.console(m.Adjust(out, -1000))
    table.pick((0, 0))
    table.answer(first, RIGHT)
    table.pick((1, 0))
    table.answer(second, WRONG)
    table.send(first, m.Declare("saves", out, 1000))
    game, ruling, excess = table.show.game, table.show.ruling, Declare(second, "saves", out, 300)
    ring, pledges = game.ring | {second: 600}, (*game.pledges, Pledge.of(excess))
    table.show = replace(
        table.show,
        game=replace(game, ring=ring, pledges=pledges),
        ruling=replace(ruling, moves=(*ruling.moves, excess)),
    )
    table.restart()
    assert (table.stage, table.scores) == ("pick", [0, 900])
    assert table.show.game.pledges == (Pledge(first, out, 1000),)
