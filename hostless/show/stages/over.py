"""The end of a match: its standings, and the way to a rematch."""

from hashlib import sha256

from hostless import games
from hostless.clues import Quiz
from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import End
from hostless.protocol.messages import PlayAgain
from hostless.protocol.section import as_json
from hostless.protocol.view import Authority
from hostless.show import standings
from hostless.show.awards import Honours
from hostless.show.board import dealing, round_clock
from hostless.show.draft import Draft
from hostless.show.facts import Ended, Seated
from hostless.show.rulings import bench, walk_back
from hostless.show.seats import teams
from hostless.show.speaking import commentary
from hostless.show.state import Show
from hostless.show.state.league import InLeague
from hostless.show.state.seat import Buzzing
from hostless.show.state.stages import Lobby, Over
from hostless.show.transitions import EndMatch, Next
from hostless.structs import replace


def begin(draft: Draft, winners: tuple[str, ...], early: bool) -> Over:
    game = draft.show.game
    results = games.of(game).results(game) if game else ()
    benched = bench.table(draft.show)
    honours = Honours(draft.show, (result.player for result in results), benched)
    stage = Over(winners, early, tuple(honours.awards(winners)), id=draft.new_id())
    draft.show = replace(draft.show, stage=stage, paused=False, awaited=None, race=None)
    round_clock.rest(draft)
    dealing.reorder(draft)
    if draft.show.ruling:
        draft.ruling = replace(draft.ruling, final=True)
    commentary.tell_winners(draft, winners)
    commentary.tell_awards(draft, stage.awards)
    show = draft.show
    stored = {
        "game": show.settings.rules.game,
        "mode": show.settings.rules.mode,
        "ended": round(draft.now),
        "clues": game.clues if game else 0,
        "winners": list(show.members(*winners)),
        "early": early,
        "bench": [as_json(row) for row in benched],
        "rows": standings.rows(show, results, honours),
        "awards": [as_json(award) for award in stage.awards],
    }
    if show.teams:
        stored["teams"] = standings.teams(show, results)
    draft.facts.append(Ended(stored, tuple(game.ring) if game else ()))
    return stage


def end_early(draft: Draft, by: Authority) -> Next:
    """End the match where it stands. A write-in that is partly revealed counts for nobody."""
    if draft.show.live_ruling and draft.play.is_write_in:
        walk_back.withdraw(draft, by)
    walk_back.interrupt(draft)
    if draft.show.game is None:
        return EndMatch((), early=True)
    if early := not isinstance(games.need(draft.game), needs.Finished):
        draft.apply(End())
    return EndMatch(draft.show.need(needs.Finished).winners, early)


def rematch(draft: Draft, again: PlayAgain, quiz: Quiz | None) -> None:
    """Go back to the lobby with the same room and seats, for a new match and a new draw."""
    old = draft.show
    if not isinstance(old.stage, Over):
        raise Refused("stale", "This match is not over.")
    selection = dealing.next_selection(old.settings.clues, again)
    seats = {
        p: replace(seat, buzzing=Buzzing()) for p, seat in old.seats.items() if not seat.removed
    }
    draft.show = Show(
        code=old.code,
        match=sha256(f"{old.seed} after {old.match}".encode()).hexdigest()[:12],
        seed=old.seed,
        console_digest=old.console_digest,
        settings=replace(old.settings, clues=selection),
        deck=dealing.next_deck(draft, selection, again, quiz),
        stage=Lobby(id=draft.new_id()),
        seats=seats,
        teams=teams.carried_over(old),
        seats_given=old.seats_given,
        seat_requests=old.seat_requests,
        applicants=old.applicants,
        locked=old.locked,
        unlockings=old.unlockings,
        rematch=True,
        league=old.league and InLeague(old.league.code, old.league.name),
        earlier=old.tonight,
        console_open=old.console_open,
        screens=old.screens,
        human=old.human_next,
        human_next=old.human_next,
        times_said=old.times_said,
    )
    draft.facts += [Seated(seat_id, seat.name, seat.robot) for seat_id, seat in seats.items()]
    teams.place_the_rest(draft)
    dealing.reorder(draft)
