import pytest

from tests.rig.checkouts import Checkout
from tests.rig.shop import Shop, numbered


@pytest.fixture
def person(tmp_path):
    return Checkout(tmp_path.resolve())


@pytest.fixture
def shop(box):
    (shop := Shop(box)).commit({"f": numbered(), "g": numbered()})
    return shop
