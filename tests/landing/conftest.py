import pytest

from tests.rig.landing import LandingShop


@pytest.fixture
def shop(box):
    return LandingShop(box)
