from datetime import timedelta

import pytest

from accounts import services
from tests.accounts.browsers import PASSWORD, Browser, account, code_in

pytestmark = pytest.mark.django_db
PAGE = "/account/recovery-code/new/"


@pytest.fixture(params=["register", "first_admin", "recover", "renew"])
def shown(request):
    """A browser that has just been given a code in one of the four ways, and that page."""
    ann, form = Browser(), {"name": "Ann", "password": PASSWORD}
    match request.param:
        case "register":
            return ann, ann.send("/register/", **form)
        case "first_admin":
            return ann, ann.send(f"/first-admin/{services.invite_first_admin()}/", **form)
        case "recover":
            return ann, ann.send("/recover/", code=services.register("Ann", PASSWORD)[1], **form)
    ann = Browser(account())
    return ann, ann.send("/account/recovery-code/", current=PASSWORD)


def test_the_code_stays_through_a_reload_and_a_change_of_language_until_it_is_confirmed(shown):
    ann, page = shown
    assert (code := code_in(page))
    assert (page.redirect_chain, f'name="next" value="{PAGE}"' in page.text) == ([], True)
    assert code_in(ann.get(PAGE)) == code
    assert "not saved your recovery code" in ann.get("/account/").text
    chinese = ann.send("/language/", language="zh-hans", next=PAGE)
    assert (code_in(chinese), "恢复码" in chinese.text) == (code, True)
    ann.send(PAGE)
    assert ann.get(PAGE).url == "/account/"


def test_a_form_that_is_sent_again_much_later_shows_the_code_that_works(shown, clock):
    ann, page = shown
    clock.now += timedelta(hours=1)
    sent = page.wsgi_request
    code = code_in(ann.post(sent.path, sent.POST.dict(), follow=True))
    assert services.recover("Ann", code, PASSWORD)


def test_going_back_to_the_spent_form_leads_to_the_code():
    ann, link = Browser(), f"/first-admin/{services.invite_first_admin()}/"
    ann.send(link, name="Ann", password=PASSWORD)
    assert [ann.get(url).url for url in (link, "/register/")] == [PAGE, PAGE]


def test_confirming_leads_on_to_where_the_newcomer_was_going():
    ann = Browser()
    ann.send("/register/?next=/tower/", name="Ann", password=PASSWORD)
    assert ann.post(PAGE, ann.form()).url == "/tower/"


def test_another_device_does_not_see_the_code_and_a_replaced_one_is_not_shown():
    ann = Browser()
    ann.send("/register/", name="Ann", password=PASSWORD)
    laptop = Browser(ann.user)
    assert laptop.get(PAGE).url == "/account/"
    laptop.send("/account/recovery-code/", current=PASSWORD)
    assert ann.get(PAGE).url == "/account/"
