from tests.compatibility.surface import pinned, promises


def test_all_that_was_promised_still_stands():
    assert sorted(pinned() - promises()) == []


def test_all_that_is_public_has_been_pinned():
    assert sorted(promises() - pinned()) == [], "run `python -m tests.compatibility.surface`"
