from labapp.practice.places import Places


def test_first_come_first_served_and_the_urgent_before_them():
    places = Places(2)
    for user in (1, 2, 3, 4, 3):
        places.ask(user)
    places.ask(5, urgent=True)
    assert [places.position(user) for user in range(1, 6)] == [None, None, 2, 3, 1]
    places.leave(3)
    places.leave(1)
    assert [places.admitted(user, within=0) for user in range(1, 6)] == [False, True, False, False, True]
    assert places.position(4) == 1


def test_labs_adopted_beyond_the_limit_must_go_before_anyone_is_let_in():
    places = Places(1)
    places.occupy(1)
    places.occupy(2)
    places.ask(3)
    places.leave(1)
    assert places.position(3) == 1
    places.leave(2)
    assert places.admitted(3, within=0)
