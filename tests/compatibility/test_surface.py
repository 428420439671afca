from tests.compatibility.surface import Manual, pinned, shown, surface


def test_all_that_was_promised_still_stands():
    assert sorted(pinned() - surface(Manual()).keys()) == []


def test_all_that_the_manual_shows_has_been_pinned():
    assert sorted(shown(Manual()) - pinned()) == [], "run `python -m tests.compatibility.surface`"
