"""What can be wagered, and what a response wins or costs."""

from hostless.games.classic.state import Classic, Contestant
from hostless.games.needs import Limits
from hostless.structs import replace


def limits(game: Classic) -> dict[str, Limits]:
    """The limits of each wager: the picker's, or in the Final that of everyone with money."""
    settings, ring = game.settings, game.ring
    if game.in_final:
        return {p: _limits(game, 0, score, score) for p, score in ring.items() if score > 0}
    has = max(0, ring[game.holder])
    most = max(has, game.board.values[-1] if settings.house_wager else 0)
    return {game.holder: _limits(game, settings.least_wager, most, has)}


def pay(game: Classic, contestant: str, correct: bool) -> Classic:
    assert game.live
    before, face = game.contestants[contestant], game.board.value(game.live.row)
    wager = game.wagers[contestant] if game.wagers else None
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


def _limits(game: Classic, least: int, most: int, has: int) -> Limits:
    step = game.settings.wager_step
    most = most // step * step
    return Limits(min(-(-least // step) * step, most), most, step, has)
