"""Records, a person's page, and what the hosts are told."""

from hostless.leagues import form, league_page, person_page
from hostless.show.state.form import Form
from tests.leagues.nights import league, night


def held(records):
    return {r.kind: (r.text, [(h.name, h.match) for h in r.holders]) for r in records}


def test_records_name_each_holder_and_the_match_in_which_they_first_reached_it():
    played = league(
        night(0, "Ann Bob bot", correct={"Bob": 12, "bot": 40}, best_ms={"Ann": 91.25, "Bob": 140}),
        night(1, "Cy Bob guest", correct={"Cy": 12, "Bob": 12}, peak={"Cy": 9000, "guest": 9900}),
        night(2, "Ann Cy", toss_outs={"Ann": 1}, best_ms={"Cy": 88.5}),
        night(3, "Cy Ann"),
    )
    assert held(league_page(played).records) == {
        "wins": ("2 wins", [("Ann", "match2"), ("Cy", "match3")]),
        "streak": ("2 wins", [("Ann", "match2")]),
        "correct": ("12 right", [("Bob", "match0"), ("Cy", "match1")]),
        "peak": ("$9,000", [("Cy", "match1")]),
        "toss_outs": ("1 toss-out", [("Ann", "match2")]),
        "fastest": ("88.5 ms", [("Cy", "match2")]),
    }
    assert held(person_page(played, "Bob").bests) == {
        "correct": ("12 right", [("Bob", "match0")]),
        "fastest": ("140.0 ms", [("Bob", "match0")]),
    }


def test_a_persons_history_and_head_to_heads():
    page = person_page(league("Ann Bob Cy", "bot Bob Ann guest", "Ann=Bob", "Bob Cy"), "Ann")
    assert (page.person.nights, page.person.wins) == (3, 2)
    assert [(n.place, n.people, n.points) for n in page.history] == [
        (1, 2, 1.5),
        (2, 3, 2),
        (1, 3, 3),
    ]
    met = [(h.name, h.ahead, h.behind, h.level) for h in page.head_to_heads]
    assert met == [("Bob", 1, 1, 1), ("Cy", 1, 0, 0)]


def test_the_hosts_are_told_of_the_matches_that_count():
    last = night(2, "Bob Ann", correct={"Ann": 9})
    played = league("Ann Bob", "Ann Bob", last, night(3, "Cy Ann", void=True))
    assert form(played) == Form(("Bob",), ("Cy",), {"wins": 2, "correct": 9}, ("Bob",))


def test_nobody_defends_a_title_that_a_robot_a_guest_or_a_removed_person_won():
    for order in ("bot Ann", "guest Ann", "Bob Ann"):
        assert form(league("Ann Cy", order, without=["Bob"])).champions == ()


def test_a_leagues_first_night_is_nobodys_debut():
    assert form(league(night(0, "Ann Bob", void=True))) == Form()


def test_a_teams_score_is_no_members_record():
    teams = {"team": {"Ann": "t1", "Bob": "t1", "Cy": "t2"}, "correct": {"Ann": 4, "Bob": 1}}
    together = night(0, "Ann=Bob Cy", peak={"Ann": 9000, "Bob": 9000}, **teams)
    page = league_page(league(together, night(1, "Cy Ann", peak={"Cy": 800})))
    held = {record.kind: [holder.name for holder in record.holders] for record in page.records}
    assert (held["peak"], held["correct"]) == (["Cy"], ["Ann"])
    assert {row.name: row.points for row in page.table} == {"Ann": 3.5, "Bob": 2.5, "Cy": 3}
