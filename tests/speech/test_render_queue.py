from hostless.speech.render_queue import RenderQueue


def requests(*texts):
    return [("mike", text) for text in texts]


def test_every_rooms_first_tier_comes_before_any_second_and_rooms_take_turns():
    queue = RenderQueue()
    queue.replace("lobby", [[], requests("l1", "l2")])
    queue.replace("a", [requests("old"), requests("older")])
    queue.replace("a", [requests("a1", "done", "a2"), [], requests("a3")])
    queue.replace("b", [requests("b1")])
    assert (len(queue), queue.rooms) == (7, 3)
    taken = [queue.pop_next(lambda request: request[1] != "done" and request[1]) for _ in range(7)]
    assert taken == ["a1", "b1", "a2", "l1", "l2", "a3", None]
