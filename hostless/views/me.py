"""What only one player is told. It is built for every player at every change, so keep it light."""

from hostless import games
from hostless.games.needs import Wager
from hostless.show import Show
from hostless.show.state import Ruling
from hostless.show.state.race import RaceCard
from hostless.show.state.stages import Ballot, Opening, Wagering
from hostless.views.moment import Moment
from hostless.views.patch import View, section
from hostless.views.stage import wager_limits


def for_me(moment: Moment, player: str) -> View:
    show = moment.show
    game, race, stage, ruling = show.game, show.race, show.stage, show.ruling
    me: View = {"player": player}
    if respelling := show.seats[player].respelling:
        me["respelling"] = respelling
    if isinstance(stage, Opening) and player in stage.ready:
        me["ready"] = True
    if game:
        me |= section(**games.of(game).private_view(game, player))
    if show.play and show.play.kind != "race":
        me |= _stakes(show, player)
    if race and player not in race.barred:
        me["buzz"] = "live" if player in race.field.eligible else "warm_up"
        if player in race.buzzes:
            me["press"] = _press(moment, race, player)
    if ruling and (ruling.objectors or ruling.disputes):
        me |= _objections(ruling, player)
    if isinstance(stage, Ballot) and player in stage.votes:
        me["vote"] = stage.votes[player] or "throw_out"
    return {"me": me}


def _objections(ruling: Ruling, player: str) -> View:
    disputed = [writer for writer, objectors in ruling.disputes.items() if player in objectors]
    objected = player in ruling.objectors or ruling.player in disputed
    return section(objected=objected, disputed=disputed)


def _stakes(show: Show, player: str) -> View:
    """A player's own wager and write-in, so that a reload loses neither."""
    play, stage = show.play, show.stage
    if isinstance(stage, Wagering):
        limits = show.need(Wager).limits.get(player)
        return section(
            limits=limits and wager_limits(limits),
            wager=stage.wagers.get(player),
        )
    return section(wager=play.wagers.get(player), written=play.written.get(player)) if play else {}


def _press(moment: Moment, race: RaceCard, player: str) -> View:
    decided = race.winner is not None or moment.show.stage.id != race.id
    place = race.place(player, moment.order) if decided else None
    return section(ms=race.buzzes[player].ms, place=place)
