"""What only one player is told. It is built for every player at every change, so keep it light."""

from hostless import games
from hostless.games.needs import Wager
from hostless.protocol.bench import BenchResult, OwnBench
from hostless.protocol.section import joined
from hostless.protocol.view import Me, OwnPress
from hostless.show import Show
from hostless.show.answers import seat_behind
from hostless.show.rulings import bench
from hostless.show.state.race import RaceCard
from hostless.show.state.stages import Ballot, Opening, Wagering
from hostless.show.timing import skipping
from hostless.views.boxes import held_draft
from hostless.views.context import ViewContext
from hostless.views.stage import wager_limits


def for_me(context: ViewContext, player: str) -> Me:
    show = context.show
    game, play, race, stage, ruling = show.game, show.play, show.race, show.stage, show.ruling
    me, contestant = Me(player, show.seats[player].respelling), show.contestant_of(player)
    me.ready = isinstance(stage, Opening) and player in stage.ready
    # A player is told their own wager and write-in, so that a reload loses neither.
    if isinstance(stage, Wagering) and show.seat_for(contestant) == player:
        limits = show.need(Wager).limits.get(contestant)
        me.limits = wager_limits(limits) if limits else None
    if play:
        me.wager, me.written = show.wagers.get(contestant), play.written.get(contestant, "")
        me.wager_adjusted = (contestant, me.wager) in play.adjusted_wagers.items()
        me.draft = held_draft(show, contestant)
    if race and player not in race.barred:
        me.buzz = "live" if player in race.field.eligible else "warm_up"
        if player in race.buzzes:
            me.press = _press(context, race, player)
    if ruling and (ruling.objectors or ruling.disputes):
        disputed = [writer for writer, against in ruling.disputes.items() if player in against]
        me.disputed = [seat_behind(ruling.play.attempts, writer) for writer in disputed]
        me.objected = player in ruling.objectors or ruling.player in disputed
    if ruling and isinstance(stage, Ballot) and player in stage.votes:
        choice = stage.votes[player]
        me.vote = seat_behind(ruling.play.attempts, choice) if choice else "throw_out"
    me.bench = _bench(show, player)
    me.can_skip = not (show.skipper or skipping.obstacle(show, player, context.now))
    return joined(me, games.of(game).private_view(game, contestant)) if game else me


def _bench(show: Show, player: str) -> OwnBench | None:
    contestant = show.contestant_of(player)
    result = _bench_result(show, contestant)
    if not (result or bench.is_on(show, player)):
        return None
    sent = show.play and show.play.bench.get(contestant)
    is_open = show.play is not None and not (show.paused or bench.obstacle(show, player))
    return OwnBench(is_open, sent.words if sent else "", result)


def _bench_result(show: Show, contestant: str) -> BenchResult | None:
    last = show.bench
    if last.clue is None or (answer := last.answers.get(contestant)) is None:
        return None
    if last.thrown_out:
        return BenchResult(last.clue, answer.words, "thrown_out")
    if answer.correct:
        return BenchResult(last.clue, answer.words, "correct", answer.points)
    return BenchResult(last.clue, answer.words, "wrong")


def _press(context: ViewContext, race: RaceCard, player: str) -> OwnPress:
    decided = race.winner is not None or context.show.stage.id != race.id
    return OwnPress(race.buzzes[player].ms, race.place(player, context.order) if decided else None)
