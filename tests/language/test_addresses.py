from cuelight.language.masking import mask, restore


def test_a_street_address_is_masked_and_comes_back():
    text, keys = "Send 3 Big Boxes to 221B Baker Street, or 350 5th Ave.", {}
    masked = mask(text, keys)
    assert masked == "Send 3 Big Boxes to ADDRESS_2, or ADDRESS_1."
    assert restore(masked, keys) == text
