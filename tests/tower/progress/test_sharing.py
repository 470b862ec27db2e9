import re

from django.test import Client

from pictures import store


def test_sharing_again_makes_a_new_link_and_the_stopped_ones_stay_dead(ann, client):
    run, links = ann.end("death"), []
    client.force_login(ann.user)
    share = f"/tower/runs/{run.pk}/share/"
    for _ in range(3):
        client.post(share, {"stop": ""})
        taps = {client.post(share)["Location"].removesuffix("summary/#share") for _ in range(2)}
        links += taps
    *stopped, live = links
    assert f'data-share="http://testserver{live}summary/"' in (
        client.get(f"/tower/runs/{run.pk}/summary/").text
    )
    for route in ("summary/", "replay/", "replay/reels/0/", "preview/en.png"):
        assert Client().get(live + route).status_code == 200
        assert [Client().get(link + route).status_code for link in stopped] == [404, 404]
    pages = Client().get(f"{live}summary/").text + Client().get(f"{live}replay/").text
    assert set(re.findall(r"/tower/runs/[\w-]+/", pages)) == {live}


def test_a_runs_picture_waits_for_its_turn_and_a_refusal_is_not_cached(ann, client, monkeypatch):
    run = ann.end("death")
    client.force_login(ann.user)
    client.post(f"/tower/runs/{run.pk}/share/")
    monkeypatch.setattr(store, "LONGEST_WAIT", 0.01)
    with store._turn:
        busy = Client().get(f"/tower/runs/{run.pk}/preview/en.png")
    assert (busy.status_code, "no-store" in busy["Cache-Control"]) == (503, True)
