"""From the start button to the bell: Mike gives the rules, unless the room has heard enough."""

from hostless import rules
from hostless.errors import Refused
from hostless.show import cues, flow, story
from hostless.show.facts import Began
from hostless.show.messages import Ready
from hostless.show.scene import Scene
from hostless.show.stages import Lobby, Opening
from hostless.show.state import Show

_RULES = ("rules_welcome", "rules_money", "rules_play")


def rules_to_give(show: Show) -> tuple[str, ...]:
    if not show.settings.host.say_rules:
        return ()
    return (*_RULES, "form_rule") if show.settings.rules.question_form else _RULES


def start(scene: Scene) -> None:
    show = scene.show
    if not isinstance(show.stage, Lobby):
        raise Refused("stale", "The match has already started.")
    if show.human or not rules_to_give(show):
        ring_the_bell(scene)
        return
    # Tried now, so that too small a field is refused now. The draw waits for last arrivals.
    rules.begin(show.settings.rules, list(show.seats), show.match_seed)
    for event in rules_to_give(show):
        cues.say(scene, event)
    scene.set(stage=Opening(id=scene.new_id()))


def ready(scene: Scene, player: str, message: Ready) -> None:
    stage = scene.stage(Opening, message.turn)
    if player in stage.ready:
        raise Refused("stale", "You have already asked to skip the rules.")
    scene.amend("stage", ready=(*stage.ready, player))
    if len(stage.ready) + 1 >= needed_to_skip(scene.show):
        skip(scene, message.turn)


def needed_to_skip(show: Show) -> int:
    return sum(seat.can_speak for seat in show.seats.values()) // 2 + 1


def skip(scene: Scene, turn: int) -> None:
    scene.stage(Opening, turn)
    cues.cut(scene)
    ring_the_bell(scene)


def ring_the_bell(scene: Scene) -> None:
    show = scene.show
    game, events = rules.begin(show.settings.rules, list(show.seats), show.match_seed)
    scene.set(game=game)
    scene.facts.append(Began(show.settings.by_name()))
    story.tell(scene, events)
    flow.proceed(scene)
