from hostless.protocol.events import Event
from hostless.show.speaking.commentary import calls
from tests.games.rumbles import idle, rumble
from tests.show.table import RIGHT, SCRIPT, Table


def called(*events):
    story = calls(Table(4).show, SCRIPT, events)
    return [(key, fields["name"] and fields["name"].written) for key, fields in story]


def test_those_who_go_together_are_called_together_and_a_long_stay_is_honoured():
    out = [Event("elimination", f"p{n}", by="p4", number=10 * n) for n in (1, 2, 3)]
    assert called(*out) == [
        ("toss_outs", "Name p1, Name p2 and Name p3"),
        ("long_stay_ends", "Name p3"),
    ]
    assert called(Event("elimination", "p1", number=3)) == [("elimination", "Name p1")]


def test_the_longest_stay_is_mentioned_every_25_clues():
    _, events = idle(rumble(overtime=False), 50)
    assert [(e.player, e.number) for e in events if e.kind == "long_stay"] == [("A", 25), ("A", 50)]


def test_gene_says_who_tossed_out_whom_and_names_the_last_two():
    table = Table(stake=100, ceiling=10_000).start()
    a, b, c = table.ring
    for column, taker in enumerate((a, b)):
        table.pick((column, 0))
        table.answer(taker, RIGHT)
    gene = {cue.event: cue.text for cue in table.show.cues if cue.speaker == "gene"}
    assert all(f"Name {player}" in gene["toss_out"] for player in (b, c))
    assert all(f"Name {player}" in gene["last_two"] for player in (a, b))
