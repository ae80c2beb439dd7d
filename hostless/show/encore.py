"""Playing again: the same room and seats, with a new match and a new draw."""

from hashlib import sha256

from msgspec.structs import replace

from hostless.errors import Refused
from hostless.show import stocking
from hostless.show.facts import Seated
from hostless.show.scene import Scene
from hostless.show.stages import Lobby, Over
from hostless.show.state import Buzzing, Show


def play_again(scene: Scene) -> None:
    old = scene.show
    if not isinstance(old.stage, Over):
        raise Refused("stale", "This match is not over.")
    seats = {
        p: replace(seat, buzzing=Buzzing()) for p, seat in old.seats.items() if not seat.removed
    }
    scene.show = Show(
        code=old.code,
        match=sha256(f"{old.seed} after {old.match}".encode()).hexdigest()[:12],
        seed=old.seed,
        console_digest=old.console_digest,
        settings=old.settings,
        deck=stocking.next_deck(scene),
        stage=Lobby(id=old.serial + 1),
        serial=old.serial + 1,
        seats=seats,
        seats_given=old.seats_given,
        locked=old.locked,
        console_open=old.console_open,
        screens=old.screens,
        human=old.human_next,
        human_next=old.human_next,
    )
    scene.facts += [Seated(player, seat.name, seat.robot) for player, seat in seats.items()]
    stocking.reorder(scene)
