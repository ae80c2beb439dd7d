"""Making a move, and going on to whatever the rules need next."""

from hostless import rules
from hostless.rules import needs
from hostless.rules.events import Event
from hostless.rules.moves import CallTime, Move, MoveOn, Stake, Stump
from hostless.show import cues, live, round_clock, rulings, staging, stocking, story
from hostless.show.scene import Scene


def move(scene: Scene, made: Move) -> list[Event]:
    """The one way that the game changes. A walk-back will replay what is kept here."""
    game, events = rules.apply(scene.game, made)
    scene.set(game=game)
    if scene.show.ruling:
        scene.amend("ruling", moves=(*scene.ruling.moves, made))
    return events


def advance(scene: Scene, made: Move) -> None:
    """Make a move that is no ruling, and go on from there."""
    story.tell(scene, move(scene, made))
    proceed(scene)


def settle(scene: Scene, made: Move) -> None:
    """End the live clue with this move."""
    events = move(scene, made)
    scene.set(play=None)
    rulings.record(scene)
    story.tell(scene, events)
    proceed(scene)


def proceed(scene: Scene) -> None:
    stocking.place_categories(scene)
    match need := rules.need(scene.game):
        case needs.Pick(limit=needs.TimeLimit() as limit) if round_clock.has_run_out(scene, limit):
            advance(scene, CallTime(limit.round))
        case needs.Pick():
            staging.hand_over(scene, need)
        case needs.Race() if set(need.eligible) <= set(scene.play.peeked):
            reveal_stumper(scene)
        case needs.Race():
            staging.toss(scene, need)
        case needs.Wager(limits, secret=False) if all(x.least == x.most for x in limits.values()):
            advance(scene, Stake({}))
        case needs.Wager():
            staging.take_wagers(scene, need)
        case needs.Solo():
            staging.solo(scene, need)
        case needs.WriteIn() if scene.play.attempts:
            staging.reveal(scene, need)
        case needs.WriteIn():
            staging.write_in(scene, need)
        case needs.Spotlight(player, "anecdote") if not scene.show.is_present(player, scene.now):
            advance(scene, MoveOn(player, need.occasion))
        case needs.Spotlight():
            staging.spotlight(scene, need)
        case needs.Finished():
            live.take_down(scene)
            staging.close(scene, need)


def reveal_stumper(scene: Scene) -> None:
    rulings.stumper(scene)
    cues.say(scene, "stumper")
    cues.say_response(scene)
    settle(scene, Stump())
