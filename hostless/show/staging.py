"""Setting the stage for each thing that the rules can need."""

from msgspec.structs import replace

from hostless.rules import needs
from hostless.rules.events import Event
from hostless.show import cues, live, round_clock, rulings, story
from hostless.show.race import RaceCard
from hostless.show.scene import Scene
from hostless.show.stages import (
    Answering,
    Closing,
    Picking,
    Racing,
    Revealing,
    Spotlit,
    Wagering,
    Writing,
)

_SUSPENSE_MS = 800


def change_host(scene: Scene) -> None:
    human = scene.show.human_next
    if human != scene.show.human:
        scene.set(human=human)
        scene.events.append(Event("human_hosts" if human else "mike_hosts"))
        cues.say(scene, "take_over")


def hand_over(scene: Scene, need: needs.Pick) -> None:
    change_host(scene)
    round_clock.run(scene, need.limit)
    if any(event.kind == "round" for event in scene.events):
        scene.set(last_column=None)  # A value alone cannot mean a category of the last board.
    story.catch_up(scene)
    _read_new_categories(scene)
    # Straight after "correct", everyone knows whose pick it is.
    if scene.show.cues and scene.show.cues[-1].event == "correct":
        cues.say(scene, "pick_again")
    else:
        cues.say(scene, "hand_over", name=scene.show.seats[need.holder].called)
    scene.set(stage=Picking(need.holder, id=scene.new_id()))


def toss(scene: Scene, field: needs.Race) -> None:
    """Open a race that arms at the end of whatever Mike is saying: the read, or his ruling."""
    _read_if_unread(scene)
    play = scene.play
    missed = [attempt.player for attempt in play.attempts]
    race = RaceCard(
        id=scene.new_id(),
        field=replace(field, eligible=tuple(p for p in field.eligible if p not in play.peeked)),
        barred=(*missed, *filter(None, play.peeked)),
        cue=None if scene.show.human else scene.show.cues[-1].id,
        retoss=bool(missed),
    )
    reading = scene.now if scene.show.human and not missed else None
    scene.set(race=race, stage=Racing(reading, id=race.id))


def take_wagers(scene: Scene, need: needs.Wager) -> None:
    if scene.show.play is None:  # Nobody picks a write-in.
        change_host(scene)
        round_clock.rest(scene)
        live.put_up(scene, None)
    ask_for_wagers(scene, need)
    scene.set(race=None, stage=Wagering(id=scene.new_id()))


def ask_for_wagers(scene: Scene, need: needs.Wager) -> None:
    if need.secret:
        cues.say(scene, "secret_wagers", **cues.heading(scene.play))
    else:
        cues.say(scene, "open_wager", name=scene.show.seats[next(iter(need.limits))].called)


def solo(scene: Scene, need: needs.Solo) -> None:
    scene.amend("play", wagers={need.player: need.wager})
    _read_if_unread(scene)
    scene.set(race=None)
    listen(scene, Answering(need.player, need.seconds * 1000, id=scene.new_id()))


def listen(scene: Scene, stage: Answering) -> None:
    scene.set(stage=replace(stage, mode="call") if scene.show.human else stage)


def write_in(scene: Scene, need: needs.WriteIn) -> None:
    scene.amend("play", wagers=need.wagers)
    _read_if_unread(scene)
    cues.say(scene, "write_in")
    scene.set(stage=Writing(scene.now if scene.show.human else None, id=scene.new_id()))


def reveal(scene: Scene, need: needs.WriteIn) -> None:
    player = next(iter(need.wagers))
    words, name = scene.play.written.get(player), scene.show.seats[player].called
    cues.say(scene, "wrote" if words else "wrote_nothing", name=name, text=words)
    scene.set(stage=Revealing(player, _SUSPENSE_MS, id=scene.new_id()))


def spotlight(scene: Scene, need: needs.Spotlight) -> None:
    change_host(scene)
    round_clock.rest(scene)
    story.tell(scene, [Event(need.occasion, need.player)])
    scene.set(stage=Spotlit(need.player, need.occasion, need.seconds * 1000, id=scene.new_id()))


def close(scene: Scene, need: needs.Finished) -> None:
    round_clock.rest(scene)
    if scene.show.ruling and rulings.open_to_objection(scene.ruling):
        cues.say(scene, "closing")
    scene.set(stage=Closing(need.winners, id=scene.new_id()))


def _read_if_unread(scene: Scene) -> None:
    if scene.play.unread:
        live.read(scene)


def _read_new_categories(scene: Scene) -> None:
    deck, board = scene.show.deck, scene.game.board
    new = {n: deck.placed[n] for c in board.columns if (n := c.category) not in deck.announced}
    if len(new) > 1:
        cues.say(scene, "new_board")
    for category in new.values():
        event = "category" if len(new) > 1 else "new_category"
        cues.say(scene, event, **cues.heading(category))
    # One that a walk-back has put back in the deck will be new again when it comes round.
    scene.amend("deck", announced=tuple(n for n in (*deck.announced, *new) if n < board.dealt))
