"""Calling a clue: by a click, aloud, or by Mike when time runs out."""

from hostless.errors import Refused
from hostless.judge import Call, judge_pick
from hostless.rules.chance import chance
from hostless.rules.moves import Choose
from hostless.show import cues, flow, live, messages, story
from hostless.show.messages import Pick, SayPick
from hostless.show.scene import Scene
from hostless.show.stages import Picking


def click(scene: Scene, player: str, message: Pick) -> None:
    _their_turn(scene, player, message.turn)
    _choose(scene, player, message.column, message.row)


def say(scene: Scene, player: str, message: SayPick) -> None:
    stage = _their_turn(scene, player, message.turn)
    match _understand(scene, stage, message):
        case Call(column=int(column), row=int(row)):
            _choose(scene, player, column, row)
        case Call(column=int(column)):
            scene.amend("stage", column=column)
        case _:
            raise Refused(
                "unsure", "Mike didn't catch that. Say a category and a value, or tap one."
            )


def choose_for_them(scene: Scene, message: messages.Choose) -> None:
    """From a console, for a holder who called it aloud to a human host."""
    stage = scene.stage(Picking, message.turn)
    if scene.show.paused:
        raise Refused("paused", "The match is paused.")
    _choose(scene, stage.player, message.column, message.row)


def time_out(scene: Scene, stage: Picking) -> None:
    board = scene.game.board
    cells = [cell for cell in board.open_cells if stage.column in (None, cell[0])]
    column, _ = chance(scene.show.seed, "pick", stage.id).choice(cells)
    cues.say(scene, "host_picks")
    _choose(scene, None, column, board.columns[column].open[0])


def _their_turn(scene: Scene, player: str, turn: int) -> Picking:
    stage = scene.stage(Picking, turn)
    if player != stage.player:
        raise Refused("forbidden", f"{scene.name(stage.player)} has the board.")
    return stage


def _understand(scene: Scene, stage: Picking, message: SayPick) -> Call:
    board, deck = scene.game.board, scene.show.deck
    return judge_pick(
        message.words,
        titles=[deck.placed[column.category].title for column in board.columns],
        values=board.values,
        open_cells=board.open_cells,
        last_column=scene.show.last_column if stage.column is None else stage.column,
        multiplier=board.multiplier,
        alternatives=message.alternatives,
    )


def _choose(scene: Scene, player: str | None, column: int, row: int) -> None:
    events = flow.move(scene, Choose(column, row))
    called = scene.show.deck.placed[scene.game.board.columns[column].category]
    live.put_up(scene, player)
    scene.set(last_column=column)

    cues.cut(scene, lambda cue: cue.event in ("hand_over", "pick_again"))
    story.catch_up(scene)
    if player is None or scene.host.say_category:
        cues.say(scene, "clue_called", value=scene.play.value, **cues.heading(called))
    if scene.play.stand_in:
        cues.say(scene, "stand_in", **cues.heading(scene.play))
    story.tell(scene, events)
    flow.proceed(scene)
