import pytest

from tests.rig.web import Web


@pytest.mark.slow
def test_the_page_lands_a_task_shows_its_queue_and_withdraws_it(shop, box):
    web, (task,) = Web(box), shop.adding("a")
    shop.hold("a")
    assert "Accept and land" in web.send("GET", "/tasks/T-1").text
    asked = {"tasks": ["T-1"], "accept": True, "digest": task["result"]["digest"]}
    assert web.send("POST", "/api/v1/landings", asked | {"digest": "other"}).status == 409
    assert web.api("POST /landings", asked)[0]["status"] == "landing"
    shop.reaches(task, "checking")
    assert "</a> onto main" in web.send("GET", "/").text
    assert "Withdraw from landing" in web.send("GET", "/tasks/T-1").text
    assert web.api("POST /tasks/T-1/withdraw")["status"] == "accepted"
    assert web.api("GET /landings") == []
