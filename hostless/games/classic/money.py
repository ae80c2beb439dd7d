"""What can be wagered, and what a response wins or costs."""

from math import gcd

from hostless.games.classic.state import Classic, Contestant
from hostless.games.needs import Limits
from hostless.structs import replace


def limits(game: Classic) -> dict[str, Limits]:
    """The limits of each wager: the picker's, or in the Final that of everyone with money."""
    players = [p for p, score in game.ring.items() if score > 0] if game.in_final else [game.holder]
    return {p: _limits(game, p) for p in players}


def wagers(game: Classic) -> dict[str, int]:
    """The wagers as they count: within their limits, if a score has been adjusted since."""
    return {p: _limits(game, p).nearest(staked) for p, staked in (game.wagers or {}).items()}


def pay(game: Classic, contestant: str, correct: bool) -> Classic:
    assert game.live
    before, face = game.contestants[contestant], game.board.value(game.live)
    if contestant in game.juniors and not correct:
        face = 0  # A wager is still lost, or staking everything would be free.
    wager = wagers(game).get(contestant)
    at_stake = face if wager is None else wager
    unwagered = face if correct else -face if wager is None else 0
    after = replace(
        changed(game, contestant, at_stake if correct else -at_stake, unwagered),
        correct=before.correct + correct,
        missed=before.missed + (not correct),
        daily_doubles=before.daily_doubles + game.on_a_double,
        final_wager=wager if game.in_final else None,
    )
    return game.with_contestant(contestant, after)


def fine(game: Classic) -> Classic:
    """Charge the misses on the live clue."""
    for contestant in game.live.missed if game.live else ():
        game = pay(game, contestant, correct=False)
    return game


def changed(game: Classic, contestant: str, amount: int, unwagered: int) -> Contestant:
    before = game.contestants[contestant]
    score, plain = before.score + amount, before.unwagered + unwagered
    if not game.settings.debt:
        score, plain = max(0, score), max(0, plain)
    return replace(before, score=score, unwagered=plain, peak=max(before.peak, score))


def _limits(game: Classic, contestant: str) -> Limits:
    settings, has = game.settings, max(0, game.contestants[contestant].score)
    step = _step(game)
    least = 0 if game.in_final else settings.least_wager
    credit = game.board.face_values[-1] if settings.house_wager and not game.in_final else 0
    most = max(has, credit) // step * step
    return Limits(min(-(-least // step) * step, most), most, step, has)


def _step(game: Classic) -> int:
    """The setting, made finer for a host's values that it was not meant for, such as 10 to 50."""
    settings = game.settings
    values = {value for shape in game.lineup.shapes for value in shape.values if value}
    if all(value % settings.first_value == 0 for value in values):
        return settings.wager_step
    return gcd(settings.wager_step, *values)
