from hostless.speech.render_queue import Rota


def wishes(*texts):
    return [("mike", text) for text in texts]


def test_every_rooms_first_tier_comes_before_any_second_and_rooms_take_turns():
    rota = Rota()
    rota.replace("lobby", [[], wishes("l1", "l2")])
    rota.replace("a", [wishes("old"), wishes("older")])
    rota.replace("a", [wishes("a1", "done", "a2"), [], wishes("a3")])
    rota.replace("b", [wishes("b1")])
    assert (len(rota), rota.rooms) == (7, 3)
    taken = [rota.take_turn(lambda wish: wish[1] != "done" and wish[1]) for _ in range(7)]
    assert taken == ["a1", "b1", "a2", "l1", "l2", "a3", None]
