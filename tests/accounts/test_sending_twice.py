import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event
from unittest.mock import Mock

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import include, path

from accounts import services
from accounts.models import Block, Invitation, Submission, User
from accounts.repeats import answers
from api import services as programs
from lobby.models import Room
from tests.accounts.browsers import PASSWORD, Browser, account, code_in

pytestmark = pytest.mark.django_db
NEW_ROOM = "/rooms/new/werewolf/"
deeds, has_begun, may_end = [], Event(), Event()


def count(request):
    deeds.append([upload.read() for upload in request.FILES.values()])
    has_begun.set()
    if "slowly" in request.POST:
        assert may_end.wait(20)
    return HttpResponse(str(len(deeds)), status=int(request.GET.get("status", 200)))


urlpatterns = [path("count/", count), path("", include("config.urls"))]


@pytest.fixture
def counter(settings):
    settings.ROOT_URLCONF = __name__
    for each in (deeds, has_begun, may_end):
        each.clear()
    return Browser()


@pytest.fixture
def door(party):
    return party.come("Oda").room.get_absolute_url()


def test_a_newcomer_whose_first_answer_is_dropped_gets_its_seat_and_session(party, door):
    pia = Browser()
    form = pia.form(door, name="Pia")
    pia.copy().post(door, form)
    assert pia.post(door, form).url == door
    assert party.room.members.get(user__name="Pia").user == pia.user


def test_a_second_tab_gets_the_first_tabs_room(party):
    ann = Browser()
    tabs = [ann.form("/", name="", suggested=name, bots="") for name in ("Sly Owl", "Wild Cat")]
    assert tabs[0]["csrfmiddlewaretoken"] != tabs[1]["csrfmiddlewaretoken"]
    first, second = (ann.post(NEW_ROOM, tab, follow=True).redirect_chain for tab in tabs)
    assert (first, Room.objects.count(), User.objects.count()) == (second, 1, 1)


def test_any_form_that_was_open_before_logging_in_still_works(party, door):
    pia = Browser()
    old_tab = pia.form(door, name="Pia")
    pia.send(NEW_ROOM, name="Pia")
    party.clock.now += timedelta(hours=1)
    assert pia.post(door, old_tab).url == door


def test_registering_and_recovering_twice_show_the_code_that_works():
    ann = Browser()
    form = ann.form(name="Ann", password=PASSWORD)
    ann.copy().post("/register/", form)
    code = code_in(ann.post("/register/", form, follow=True))
    phone = Browser()
    form = phone.form(name="Ann", code=code, password="moonlit-ridge")
    phone.copy().post("/recover/", form)
    code = code_in(phone.post("/recover/", form, follow=True))
    assert services.recover("Ann", code, PASSWORD)


def test_a_new_password_sent_twice_leaves_its_owner_logged_in():
    ann = Browser(user := account())
    form = ann.form(current=PASSWORD, password="moonlit-ridge")
    ann.copy().post("/account/password/", form)
    assert "has been changed" in ann.post("/account/password/", form, follow=True).text
    assert ann.user == user


def test_admin_adds_one_row_for_two_taps():
    root, url = Browser(User.objects.create_superuser("Root")), "/admin/accounts/invitation/add/"
    form = root.form(url, uses_left=1, expires_at_0="2099-01-01", expires_at_1="12:00")
    assert [root.post(url, form).status_code for _ in range(2)] == [302, 302]
    assert Invitation.objects.count() == 1


def test_htmx_gets_its_part_again_and_a_preview_does_not_stand_for_the_deed(counter):
    form, htmx = counter.form(), {"HX-Request": "true"}
    replies = [counter.post("/count/", form, headers=it).text for it in (htmx, htmx, {})]
    assert replies == ["1", "1", "2"]


def test_a_token_in_a_header_counts_as_one_in_the_form(counter):
    token = {"X-CSRFToken": counter.form()["csrfmiddlewaretoken"]}
    assert [counter.post("/count/", headers=token).text for _ in range(2)] == ["1", "1"]


def test_files_count_by_their_content_and_reach_the_view_whole(counter):
    form = counter.form()
    for content in (b"one", b"one", b"two"):
        counter.post("/count/", form | {"file": SimpleUploadedFile("a.png", content)})
    assert deeds == [[b"one"], [b"two"]]


@pytest.mark.django_db(transaction=True)
def test_a_repeat_waits_for_the_request_that_it_overlaps(counter, monkeypatch):
    form = counter.form(slowly="")
    monkeypatch.setattr(answers, "close_old_connections", may_end.set)  # once the repeat waits

    def send():
        try:
            return counter.copy().post("/count/", form).text
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        replies = [pool.submit(send) for _ in range(4)]
    assert [reply.result() for reply in replies] == ["1"] * 4


def test_a_form_whose_process_died_can_be_sent_again(counter, clock):
    form = counter.form()
    counter.copy().post("/count/", form)
    Submission.objects.update(answer="", at=clock.now - answers.ABANDONED_AFTER)
    assert counter.post("/count/", form).text == "2"


def test_a_failure_is_not_given_again(counter):
    form = counter.form()
    assert [counter.post("/count/?status=503", form).text for _ in range(2)] == ["1", "2"]


def test_on_off_and_on_again_from_one_page():
    ann, url = Browser(account()), f"/players/{account('Bo').pk}/block/"
    form, blocks = ann.form(), []
    for extra in ({}, {"undo": ""}, {}):
        ann.post(url, form | extra)
        blocks.append(Block.objects.count())
    assert blocks == [1, 0, 1]


def test_a_form_that_is_loaded_after_the_answer_is_a_new_deed(counter):
    for expected in "123":
        form = counter.form()
        assert [counter.post("/count/", form).text for _ in range(2)] == [expected] * 2


@pytest.mark.parametrize("minutes", [1, -1])
def test_a_second_room_a_minute_later_whichever_way_the_clock_went(party, minutes):
    ann = Browser()
    form = ann.form(name="Ann")
    first = ann.post(NEW_ROOM, form).url
    party.clock.now += timedelta(minutes=minutes)
    assert ann.post(NEW_ROOM, form).url != first


@pytest.mark.parametrize(("minutes", "guests"), [(2, 1), (6, 2)])
def test_a_lost_session_can_be_fetched_for_some_minutes(party, minutes, guests):
    ann = Browser()
    form = ann.form(name="Ann")
    ann.copy().post(NEW_ROOM, form)
    party.clock.now += timedelta(minutes=minutes)
    ann.post(NEW_ROOM, form)
    assert (User.objects.count(), Submission.objects.count()) == (guests, 1)


def test_a_wrong_password_counts_for_each_try_but_not_for_each_tap():
    account()
    thief = Browser()
    form = thief.form(username="Ann", password="guess")
    thief.copy().post("/login/", form)
    thief.post("/login/", form)
    assert AccessAttempt.objects.get().failures_since_start == 1
    assert [thief.post("/login/", form).status_code for _ in range(4)] == [200, 200, 200, 429]


def test_a_program_that_copies_its_cookie_repeats_only_what_it_got_no_answer_to(counter):
    counter.form()
    form = {"csrfmiddlewaretoken": counter.cookies["duskhall_csrf"].value}
    counter.copy().post("/count/", form)
    assert [counter.post("/count/", form).text for _ in range(3)] == ["1", "2", "3"]


def test_the_api_opens_a_room_for_each_call(party):
    owner = Browser(user := account())
    owner.form()
    token = {"Authorization": f"Bearer {programs.create(user, 'Cog')[1]}"}
    for _ in range(2):
        owner.post("/api/v1/rooms/", {"game": "werewolf"}, "application/json", headers=token)
    assert Room.objects.count() == 2


def test_two_visitors_who_send_the_same_are_two_people(party):
    one, other = Browser(), Browser()
    for each in (one, other):
        each.send(NEW_ROOM, name="Ann")
    assert one.user != other.user


def test_two_programs_with_the_same_made_up_cookie_are_two_people(party):
    for _ in range(2):
        program = Browser()
        program.cookies["duskhall_csrf"] = "x" * 32
        program.post(NEW_ROOM, {"name": "Ann", "csrfmiddlewaretoken": "x" * 32})
    assert User.objects.count() == 2


def test_an_answer_needs_the_session_the_token_and_the_origin_of_its_form():
    ann = Browser(account())
    form = ann.form(name="Cog")
    secret = re.search(r'readonly value="(.+?)"', ann.post("/account/bots/", form).text)[1]
    assert secret in ann.copy().post("/account/bots/", form).text
    elsewhere = ann.copy().post("/account/bots/", form, headers={"Origin": "http://elsewhere"})
    forged = ann.copy().post("/account/bots/", form | Browser().form())
    assert (elsewhere.status_code, forged.status_code) == (403, 403)

    form = ann.form(name="Rex")
    ann.post("/account/bots/", form)
    bo = Browser(account("Bo"))
    bo.cookies["duskhall_csrf"] = ann.cookies["duskhall_csrf"].value
    bo.post("/account/bots/", form)
    assert bo.user.programs.count() == 1


def test_logging_out_ends_the_repeat_of_what_came_before(party):
    ann = Browser()
    form, before = ann.form(name="Ann"), ann.copy()
    ann.post(NEW_ROOM, form)
    first = ann.user
    ann.send("/logout/", sure="")
    before.post(NEW_ROOM, form)
    assert before.user != first


def test_nothing_secret_is_stored_readably():
    ann = Browser()
    code = code_in(ann.send("/register/", name="Ann", password=PASSWORD))
    stored = repr([*Submission.objects.values(), Session.objects.get().get_decoded()])
    cookies = [ann.cookies[name].value for name in ("duskhall_csrf", "duskhall_session")]
    assert "unsaved_recovery_code" in stored
    assert Submission.objects.get().answer
    assert [it for it in (PASSWORD, code, code.replace("-", ""), *cookies) if it in stored] == []


def test_a_form_that_needs_no_database_works_without_one(counter, monkeypatch):
    form = counter.form()
    monkeypatch.setattr(answers, "claim", Mock(side_effect=OperationalError))
    assert counter.post("/count/", form).text == "1"
