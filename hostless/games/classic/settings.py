"""The classic game's numbers. The board game and television are two sets of them."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from hostless.games.classic.lineup import as_brought, mixed
from hostless.games.lineup import Lineup, Place
from hostless.games.settings import FEWEST_TEAMS, MOST_TEAMS, GameSettings, TeamPlay, setting
from hostless.layout import FINAL_ROUND


class ClassicSettings(GameSettings, frozen=True, tag="classic"):
    most_players: ClassVar = 12
    wrong_count: ClassVar = f"The classic game is for 1 to {most_players} players."

    rounds: Annotated[int, setting("Rounds", "Boards to play before the Final.", 1, 2)] = 2
    round_minutes: (
        Annotated[
            float, setting("Time limit", "Minutes after which a round ends unfinished.", 0.1, 120)
        ]
        | None
    ) = None
    question_form: Annotated[
        bool, setting("Question form", "A response must be put as a question.")
    ] = True
    introductions: Annotated[
        bool, setting("Introductions", "Gene introduces each player before the first round.")
    ] = True
    anecdotes: Annotated[
        bool, setting("Anecdotes", "Between rounds, each player is invited to tell a story.")
    ] = True
    first_value: Annotated[
        int, setting("Cheapest clue", "The top row's value in round one.", 100, 1000)
    ] = 200
    daily_doubles: Annotated[
        int, setting("Daily Doubles", "How many round one hides. Round two has twice that.", 0, 3)
    ] = 1
    debt: Annotated[bool, setting("Debt", "A score can go below zero.")] = False
    fines_at_once: Annotated[
        bool, setting("Fines at once", "A miss comes off the score before the clue ends.")
    ] = False
    lowest_picks: Annotated[
        bool, setting("Lowest score picks", "After a stumper, the lowest score takes the board.")
    ] = True
    wager_step: Annotated[int, setting("Wager step", "Wagers are multiples of this.", 1, 1000)] = (
        200
    )
    least_wager: Annotated[
        int, setting("Least wager", "The least that can go on a Daily Double.", 0, 100)
    ] = 0
    house_wager: Annotated[
        bool,
        setting("Wager on credit", "Anyone can put the round's top value on a Daily Double."),
    ] = False
    wager_seconds: Annotated[
        float, setting("Time to wager", "Seconds to wager on a Daily Double.", 1, 120)
    ] = 20
    solo_seconds: Annotated[
        float, setting("Time on a Daily Double", "Seconds to respond to one.", 1, 60)
    ] = 8
    anecdote_seconds: Annotated[
        float, setting("Time for an anecdote", "Seconds for each player's story.", 1, 300)
    ] = 30
    final_wait_seconds: Annotated[
        float,
        setting("Wait before the Final", "Seconds to object to the board's last ruling.", 0, 120),
    ] = 6
    final_wager_seconds: Annotated[
        float, setting("Time for Final wagers", "Seconds to wager on the Final.", 1, 300)
    ] = 30
    final_seconds: Annotated[
        float, setting("Time for the Final", "Seconds to write a response.", 1, 300)
    ] = 30
    reveal_seconds: Annotated[
        float, setting("Time between reveals", "Seconds after each Final ruling.", 0, 60)
    ] = 3
    teams: (
        Annotated[
            int,
            setting("Teams", "Each has one score. They seat 48.", FEWEST_TEAMS, MOST_TEAMS),
        ]
        | None
    ) = None
    teams_chosen: Annotated[
        bool, setting("Choose teams", "Players choose their teams, in place of a draw by lot.")
    ] = False
    team_turns: Annotated[
        bool, setting("Take turns", "A team's members take turns at the buzzer, a clue each.")
    ] = False

    @property
    def team_play(self) -> TeamPlay:
        return TeamPlay(self.teams or 0, self.teams_chosen, self.team_turns)

    @property
    def mode(self) -> str:
        """The nearer preset, by the switches in which the two differ."""
        televised = (self.debt, self.fines_at_once, not self.lowest_picks, self.house_wager)
        preset = "Television" if sum(televised) + self.debt > 2 else "Board game"
        return preset if len(set(televised)) == 1 else f"{preset}, house rules"

    def lineup(self, brought: Sequence[Place] = (), only: bool = False) -> Lineup:
        if only:
            return as_brought(brought, self.first_value)
        return mixed(brought, self.first_value, self.rounds)

    @property
    def reserve(self) -> tuple[int, ...]:
        boards = range(1, self.rounds + 1)
        return (*boards, *boards, FINAL_ROUND)


PRESETS = {
    "board-game": ClassicSettings(),
    "television": ClassicSettings(
        debt=True,
        fines_at_once=True,
        lowest_picks=False,
        wager_step=1,
        least_wager=5,
        house_wager=True,
    ),
}
