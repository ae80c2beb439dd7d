"""What only one player is told."""

from hostless.rules.rumble import entrances
from hostless.show import Show
from hostless.show.race import RaceCard
from hostless.show.stages import Ballot, Opening
from hostless.views import extras
from hostless.views.patch import View, section


def for_me(show: Show, player: str) -> View:
    game, race, stage = show.game, show.race, show.stage
    me = section(player=player, objected=show.ruling and player in show.ruling.objectors)
    me |= section(
        respelling=show.seats[player].respelling,
        ready=isinstance(stage, Opening) and player in stage.ready,
    )
    if game:
        me["draw"] = game.contenders[player].draw
        me |= extras.mine(game, player)
        if player in game.queue:
            me["enters_in"] = entrances.clues_until_entrance(game, game.queue.index(player))
    if race and player not in race.barred:
        me["buzz"] = "live" if player in race.field.eligible else "warm_up"
        if player in race.buzzes:
            me["press"] = _press(show, race, player)
    if isinstance(stage, Ballot) and player in stage.votes:
        me["vote"] = stage.votes[player] or "throw_out"
    return {"me": me}


def _press(show: Show, race: RaceCard, player: str) -> View:
    decided = race.winner is not None or show.stage.id != race.id
    place = race.place(player, race.order(show.seed)) if decided else None
    return section(ms=race.buzzes[player].ms, place=place)
