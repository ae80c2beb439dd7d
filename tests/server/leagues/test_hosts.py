"""What Gene is told of a league, through the store and a real room."""

from hostless.show.speaking.past import introductions


async def test_gene_knows_the_champion_and_the_debut_and_follows_a_void(club):
    await club.night("Ann", "Bob")
    second = await club.night("Bob", "Ann")
    room, known = await club.open_room(), await club.ids()
    for who in ({"person": known["Ann"]}, {"person": known["Bob"]}, {"name": "Cy"}):
        await club.join(room, **who)
    await room.follow_league()

    def said():
        return {c.line: room.show.seats[c.contestants[0]].name for c in introductions(room.show)}

    assert said() == {"defending_champion": "Bob", "debut": "Cy"}
    await club.change("void", match=second.show.match)
    assert said() == {"defending_champion": "Ann", "debut": "Cy"}
