from hostless.speech.render_queue import RenderQueue


def requests(*texts):
    return [("mike", text) for text in texts]


def text_of(request):
    return request[1]


def test_every_rooms_first_tier_comes_before_any_second_and_rooms_take_turns():
    queue = RenderQueue()
    queue.replace("lobby", [[], requests("l1", "l2")])
    queue.replace("a", [requests("old"), requests("older")])
    queue.replace("a", [requests("a1", "done", "a2"), [], requests("a3")])
    queue.replace("b", [requests("b1")])
    assert (len(queue), queue.first_tier) == (7, 0)
    taken = [queue.pop_next(lambda request: request[1] != "done" and request[1]) for _ in range(6)]
    assert [text for text, _ in taken] == ["a1", "b1", "a2", "l1", "l2", "a3"]
    assert (queue.first_tier, queue.pop_next(text_of)) == (None, None)


def test_a_line_that_is_put_back_waits_its_turn_and_outlasts_its_list():
    queue = RenderQueue()
    queue.replace("a", [requests("long", "a2")])
    queue.replace("b", [requests("b1", "b2")])
    queue.put_back(queue.pop_next(text_of)[1])
    queue.replace("a", [requests("a3")])
    assert [queue.pop_next(text_of)[0] for _ in range(4)] == ["b1", "long", "b2", "a3"]
    queue.replace("a", [])
    assert len(queue) == 0
