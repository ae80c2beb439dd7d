"""One builder each for players, watch screens, the room's own screen, consoles and visitors."""

from hostless import games
from hostless.games.needs import Race
from hostless.protocol.rooms import RoomSummary
from hostless.protocol.stages import AnswerStage, WagerStage
from hostless.protocol.view import Player, View
from hostless.show import Show
from hostless.show.state.seat import Seat
from hostless.show.state.stages import Answering, Lobby
from hostless.structs import replace
from hostless.views import clue, decisions, field, stage
from hostless.views.boxes import held_draft
from hostless.views.context import ViewContext
from hostless.views.me import for_me

_PODIUM = 3


def for_players(context: ViewContext) -> View:
    """What every player sees. Each also gets their own `me`."""
    return replace(context.with_words, race=stage.race(context.show, context.order[:_PODIUM]))


def for_one_player(context: ViewContext, player: str) -> dict[str, object]:
    """The fields of a view that one player gets on top of what all do."""
    show = context.show
    if player in show.applicants:
        return {"applying": decisions.applicant(show, player)}
    own: dict[str, object] = {"me": for_me(context, player)}
    if show.seats[player].hosts:
        waiting = {"applicants": decisions.applicants(show), "objectors": decisions.objectors(show)}
        own |= {name: each for name, each in waiting.items() if each}
    return own


def for_watchers(context: ViewContext) -> View:
    show = context.show
    return replace(
        context.shared,
        race=stage.race(show, context.order),
        ruling=clue.ruling(show, context.now, with_words=False),
        cues=stage.cues(show, context.script, with_responses=False),
    )


def for_screen(context: ViewContext) -> View:
    """The room's own screen is a watch screen that gets the words and responses that players do."""
    return replace(context.with_words, race=stage.race(context.show, context.order))


def for_console(context: ViewContext, operator: str | None) -> View:
    show, view = context.show, for_screen(context)
    view.players = {p: _with_device(view.players[p], seat) for p, seat in show.seats.items()}
    view.applicants, view.objectors = decisions.applicants(show), decisions.objectors(show)
    if isinstance(show.stage, Lobby):
        view.lineup, view.brought = field.lineup(show), field.brought(show)
    hosting = show.human and operator is None
    peeked = show.play is not None and (hosting or operator in show.play.peeked)
    if show.play and view.clue and peeked:
        view.clue = replace(view.clue, response=show.play.clue.response)
    # Half an answer is a hint to an operator who could still win the re-toss.
    need = show.game and games.need(show.game)
    racing = isinstance(need, Race) and operator in show.seats_of(*need.eligible) and not peeked
    if isinstance(show.stage, Answering) and isinstance(view.stage, AnswerStage) and not racing:
        view.stage = replace(view.stage, words=show.stage.words)
    if isinstance(view.stage, WagerStage) and view.stage.player:
        view.stage = replace(
            view.stage, draft=held_draft(show, show.contestant_of(view.stage.player))
        )
    return view


def for_visitors(show: Show, has_key: bool = False) -> RoomSummary:
    return RoomSummary(
        code=show.code,
        match=show.match if has_key or not show.locked else None,
        game=show.settings.rules.game,
        mode=show.settings.rules.mode,
        stage=show.stage.name,
        players=len(show.seats),
        settings=show.settings.by_name(),
        human=show.human,
        brought=field.how_brought(show),
        outline=field.outline(show),
        league=field.league(show) if has_key or not show.locked else None,
    )


def _with_device(player: Player, seat: Seat) -> Player:
    if seat.robot:
        return player
    return replace(
        player,
        sound=seat.sound,
        microphone=seat.microphone,
        recogniser=seat.recogniser,
        respelling=seat.respelling,
    )
