"""What only one player is told. It is built for every player at every change, so keep it light."""

from hostless import games
from hostless.games.needs import Wager
from hostless.protocol.section import joined
from hostless.protocol.view import Me, OwnPress
from hostless.show.state.race import RaceCard
from hostless.show.state.stages import Ballot, Opening, Wagering
from hostless.views.boxes import held_draft
from hostless.views.context import ViewContext
from hostless.views.stage import wager_limits


def for_me(context: ViewContext, player: str) -> Me:
    show = context.show
    game, play, race, stage, ruling = show.game, show.play, show.race, show.stage, show.ruling
    me, contestant = Me(player, show.seats[player].respelling), show.contestant_of(player)
    me.ready = isinstance(stage, Opening) and player in stage.ready
    # A player is told their own wager and write-in, so that a reload loses neither.
    if isinstance(stage, Wagering):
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
        me.disputed = [writer for writer, against in ruling.disputes.items() if player in against]
        me.objected = player in ruling.objectors or ruling.player in me.disputed
    if isinstance(stage, Ballot) and player in stage.votes:
        me.vote = stage.votes[player] or "throw_out"
    return joined(me, games.of(game).private_view(game, contestant)) if game else me


def _press(context: ViewContext, race: RaceCard, player: str) -> OwnPress:
    decided = race.winner is not None or context.show.stage.id != race.id
    return OwnPress(race.buzzes[player].ms, race.place(player, context.order) if decided else None)
