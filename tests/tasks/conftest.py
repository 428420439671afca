import pytest

from tests.rig.checkouts import Checkout


@pytest.fixture
def person(tmp_path):
    return Checkout(tmp_path.resolve())
