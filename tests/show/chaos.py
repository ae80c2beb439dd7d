"""Random matches, in which people and consoles do anything at any moment, legal or not."""

from contextlib import suppress
from functools import partial
from random import Random

from hostless import games
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.structs import replace
from tests.show.quizzes import odd_quiz
from tests.show.table import MUMBLE, PARTLY, RIGHT, WRONG

_MOST_STEPS = 20_000


def _rumble(make_table, seed, luck):
    return make_table(
        luck.randint(2, 5),
        luck.choice(["arcade", "tournament", "chaos", "chaos"]),
        seed=str(seed),
        backfire=luck.choice([0, 0.5, 1]),
        say_rules=luck.random() < 0.5,
        stake=luck.choice([500, 1500, 3000]),
        entry_interval=luck.choice([1, 2, 4]),
        overtime_clues=luck.choice([2, 6]),
    )


def _classic(make_table, seed, luck):
    return make_table(
        luck.randint(1, 4),
        luck.choice(["board-game", "television"]),
        seed=str(seed),
        say_rules=luck.random() < 0.5,
        rounds=luck.choice([1, 2]),
        round_minutes=luck.choice([None, 2, 4]),
        daily_doubles=luck.choice([1, 3, 3]),
        question_form=luck.random() < 0.7,
    )


def _teams(make_table, seed, luck):
    def in_teams(people, preset, **settings):
        teams = {"teams": luck.randint(2, 4), "teams_chosen": luck.random() < 0.3}
        turns = luck.random() < 0.4
        return make_table(people + luck.randint(1, 3), preset, team_turns=turns, **teams | settings)

    return _classic(in_teams, seed, luck)


def _own(game, make_table, seed, luck):
    """On a host's own board, which one match in four mixes with the library's."""
    return game(partial(make_table, quiz=partial(odd_quiz, seed), only=seed % 4 < 3), seed, luck)


GAMES = {
    "rumble": _rumble,
    "classic": _classic,
    "own-rumble": partial(_own, _rumble),
    "own-classic": partial(_own, _classic),
    "teams": _teams,
    "own-teams": partial(_own, _teams),
}


def play_at_random(make_table, seed, game="rumble", juniors=False):
    """Play to the end. Nothing here depends on a response, or on a clue that is not yet picked."""
    luck, bench_luck = Random(seed), Random(f"bench {seed}")
    table = GAMES[game](make_table, seed, luck)
    for _ in range(luck.randint(0, 2)):
        table.console(m.AddRobot(luck.choice(["rookie", "champion"])))
    table.start()
    for _ in range(_MOST_STEPS):
        if table.stage == "over":
            return table
        table.until(table.now + luck.choice([0, 0, 30, 300]))
        with suppress(Refused):
            _from_the_bench(table, bench_luck)
        if juniors and luck.random() < 0.1:
            with suppress(Refused):
                table.console(m.SetJunior(luck.choice(_people(table)), luck.random() < 0.7))
        if table.show.teams and luck.random() < 0.1:
            with suppress(Refused):
                _change_the_teams(table, luck)
        act = luck.choices([_in_turn, _wait, _object, _meddle, _declare], [60, 25, 5, 10, 15])[0]
        with suppress(Refused):
            act(table, luck)
    raise AssertionError(f"Match {seed} did not end.")


def _people(table):
    return [player for player, seat in table.show.seats.items() if not seat.robot] or ["p1"]


def _wait(table, luck):
    if table.show.paused:
        table.console(m.Resume())
    elif table.next_wake():
        table.wake()


def _in_turn(table, luck):
    stage, anyone = table.show.stage, luck.choice(_people(table))
    if stage.opens:
        table.now = max(table.now, stage.opens - 200)
    if table.stage == "opening":
        table.send(anyone, m.Ready(stage.id))
    elif table.stage == "pick":
        table.pick(luck.choice(table.show.game.board.open_cells))
    elif table.stage == "race" and stage.unarmed_since:
        table.console(m.Arm(stage.id))
    elif table.stage == "answer" and table.show.human:
        table.console(m.Rule(stage.id, luck.random() < 0.6))
    elif table.stage == "race" and stage.opens:
        table.press(anyone, round(luck.uniform(-100, 400)), lag=luck.uniform(0, 100))
    elif table.stage == "answer":
        words = _words(table, luck)
        kind = luck.choice([m.Answer, m.Answer, m.Answer, m.Hearing, m.Typing])
        plain = luck.choice([m.Listening, m.MicrophoneFailed, m.OnCall])
        said = kind(stage.id, words, edited=_edited(table, luck))
        if kind is m.Answer:
            said = replace(said, typed=luck.random() < 0.3)
        if luck.random() < 0.05:
            table.give(i.Presence(stage.player, False))
            table.until(table.now + 6000)
            table.give(i.Presence(stage.player, True))
        table.send(stage.player, said if luck.random() < 0.8 else plain(stage.id))
    elif table.stage == "spotlight":
        table.send(table.show.seat_for(stage.player), m.Ready(stage.id))
    elif table.stage == "wager":
        amount = luck.choice([0, 200, 400, 5, -200, 10**6, "lots"])
        said = m.SayWager(stage.id, luck.choice(["all of it", "200"]))
        sure, unfinished = luck.random() < 0.5, luck.random() < 0.3
        entered = m.Wager(stage.id, amount, sure, unfinished, edited=_edited(table, luck))
        table.send(anyone, luck.choice([said, entered]))
    elif table.stage == "write_in" and stage.unarmed_since:
        table.console(m.Arm(stage.id))
    elif table.stage == "write_in":
        words, done = _words(table, luck), luck.random() < 0.3
        table.send(anyone, m.Write(stage.id, words, done, edited=_edited(table, luck)))
    elif table.stage == "ballot":
        table.send(anyone, m.Vote(stage.id, luck.choice([None, *table.show.seats])))


def _from_the_bench(table, luck):
    """Anyone tries, at any point in a clue. A plain clue's response can be told from its text."""
    if (play := table.show.play) and luck.random() < 0.5:
        response = play.clue.text.replace("Clue ", "Secret").replace(".", "x")
        words = luck.choice([response, response, RIGHT, WRONG, PARTLY, "Oak", "um"])
        table.send(luck.choice(_people(table)), m.BenchAnswer(play.id, words))


def _edited(table, luck):
    return luck.choice([None, round(table.now), round(table.now) - 2000])


def _words(table, luck):
    words = luck.choice([RIGHT, RIGHT, WRONG, WRONG, PARTLY, MUMBLE, "um"])
    asks = table.show.settings.by_name().get("question_form", False) and luck.random() < 0.8
    return f"what is {words}" if asks else words


def _object(table, luck):
    ruling = table.show.ruling
    writer = luck.choice([None, *ruling.disputes]) if ruling and ruling.disputes else None
    for player in _people(table):
        if table.show.ruling and luck.random() < 0.7:
            table.send(player, m.Object(table.show.ruling.id, writer))


def _declare(table, luck):
    player = luck.choice(_people(table))
    contestant = table.show.contestant_of(player)
    if (game := table.show.game) and (offers := games.of(game).offers(game, contestant)):
        extra, offer = luck.choice(list(offers.items()))
        target, amount = luck.choice(offer.targets or [None]), luck.randint(0, offer.most)
        table.send(player, m.Declare(extra, target, amount, withdraw=luck.random() < 0.1))


def _change_the_teams(table, luck):
    anyone, team = luck.choice([*table.show.seats]), luck.choice([*table.show.teams])
    orders = [m.SetCaptain(anyone), m.NameTeam(team, luck.choice(["", "Owls"])), m.DrawTeams()]
    table.console(luck.choice([*orders, *[m.MovePlayer(anyone, team)] * 3]))


def _ask_for_a_seat(table, luck):
    show, anyone, allow = table.show, luck.choice(_people(table)), luck.random() < 0.7
    request = luck.choice(show.seat_requests[-2:]) if show.seat_requests else None
    if request is None or request.outcome:
        table.give(i.Presence(anyone, luck.random() < 0.2))
        table.give(i.AskForSeat(f"Name {anyone}", f"key-{show.serial}"))
    elif luck.random() < 0.1:
        table.give(i.StopAsking(request.key_digest))
    elif show.console_open:
        table.console(m.DecideSeat(request.id, allow))
    else:
        table.send(anyone, m.Vouch(request.id, allow))


def _meddle(table, luck):
    show, anyone = table.show, luck.choice(_people(table))
    ruling = show.ruling.id if show.ruling else 0
    plays = [play.id for play in (show.play, show.ruling and show.ruling.play) if play]
    clue = luck.choice(plays or [0])
    orders = [
        m.Rule(table.turn, luck.random() < 0.5),
        m.Reverse(ruling, luck.choice([None, anyone])),
        m.ThrowOut(clue),
        m.Peek(clue),
        m.Pause(),
        m.SetHost(luck.random() < 0.2),
        m.Adjust(anyone, luck.choice([-100, 100])),
        m.Remove(anyone) if luck.random() < 0.1 else m.GiveUp(table.turn),
    ]
    inputs = [
        *(i.FromConsole(luck.choice([None, anyone]), order) for order in orders),
        i.Presence(anyone, luck.random() < 0.7),
        i.ConsolePresence(luck.random() < 0.8),
        i.RoundTrip(anyone, luck.randint(0, 500)),
    ]
    roll = luck.random()
    if roll < 0.03:
        table.give(i.Restarted())
    elif roll < 0.15 and len(show.seats) < 9:
        table.join()
    elif roll < 0.25:
        _ask_for_a_seat(table, luck)
    else:
        table.give(luck.choice(inputs))
