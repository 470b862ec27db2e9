import pytest

from accounts import site
from accounts.models import SiteSettings
from pictures import drawing_process, store
from pictures.models import Album, Picture
from tests.replays.support import finished
from tools.rig.careers import Career


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(drawing_process, "run", lambda job, *arguments: job(*arguments))


def test_a_picture_is_drawn_again_only_when_its_content_changes(db):
    run, drawn = Career("Ann").end("death"), []

    def draw(content):
        drawn.append(content)
        return content.encode()

    given = [store.picture(run, "card", "en", draw, content) for content in "aabb"]
    assert (given, drawn) == ([b"a", b"a", b"b", b"b"], ["a", "b"])
    assert Picture.objects.count() == 1


def test_a_runs_pictures_go_with_its_player(db):
    ann, bo = Career("Ann"), Career("Bo")
    for career in (ann, bo):
        store.picture(career.end("death"), "card", "en", str.encode, career.user.name)
    ann.user.delete()
    assert [bytes(picture.png) for picture in Picture.objects.all()] == [b"Bo"]


def test_a_matchs_pictures_go_with_it(party):
    match = finished(party)
    assert Album.objects.exists()
    match.delete()
    assert not Album.objects.exists()


def test_nothing_is_kept_of_a_subject_that_went_while_it_was_drawn(db):
    ann = Career("Ann")
    store.picture(ann.end("death"), "card", "en", lambda _: ann.user.delete() and b"Ann", "")
    assert not Album.objects.exists()


def test_no_picture_keeps_the_halls_old_name(db):
    store.picture(Career("Ann").end("death"), "card", "en", str.encode, "Duskhall")
    site.save(SiteSettings(name="Owl Hall"))
    assert not Picture.objects.exists()
