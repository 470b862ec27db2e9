"""The answer to each browser's last form. It is in the database, where every process finds it."""

import time
import zlib
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, close_old_connections, transaction
from django.db.models import Q
from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone
from msgspec import Struct, msgpack

from accounts.encryption import seal, unseal
from accounts.models import Submission
from accounts.repeats.sent import SentForm
from accounts.repeats.tokens import new_mark

REPEAT_WITHIN = timedelta(seconds=30)
LOST_SESSION_WITHIN = timedelta(minutes=5)  # a guest who misses that answer has no other way in
ABANDONED_AFTER = timedelta(seconds=30)  # with no answer by then, its process has died
SHORTEST_PAUSE, LONGEST_PAUSE = 0.03, 0.5


class Answer(Struct):
    status: int
    headers: dict[str, str]
    cookies: dict[str, tuple[str, dict[str, Any]]]  # each one's value and attributes
    body: bytes
    session_before: str
    session_after: str
    is_failed_login: bool

    def as_response(self) -> HttpResponse:
        onward = self.headers.get("Location")
        response = HttpResponseRedirect(onward) if onward else HttpResponse()
        response.status_code, response.content = self.status, self.body
        for name, value in self.headers.items():
            response[name] = value
        for name, (value, attributes) in self.cookies.items():
            response.cookies[name] = value
            response.cookies[name].update(attributes)
        return response


def claim(form: SentForm) -> Submission | HttpResponse:
    """A new row if this request is to run the view, or else the first request's response."""
    pause = SHORTEST_PAUSE
    while True:
        earlier = Submission.objects.filter(pk=form.key).first()
        if earlier and not earlier.answer and _age(earlier) < ABANDONED_AFTER:
            close_old_connections()  # a pool's connection is not held while waiting
            time.sleep(pause)
            pause = min(pause * 1.5, LONGEST_PAUSE)
        elif earlier and (answer := _answer_to_repeat(form, earlier)):
            return answer.as_response()
        elif claimed := _replace(form, earlier):
            return claimed


def keep(form: SentForm, claimed: Submission, response: HttpResponse, failed_login: bool) -> None:
    session = response.cookies.get(settings.SESSION_COOKIE_NAME)
    answer = Answer(
        response.status_code,
        dict(response.headers),
        {name: (cookie.value, dict(cookie)) for name, cookie in response.cookies.items()},
        response.content,
        form.session,
        form.session if session is None else session.value,
        failed_login,
    )
    sealed = seal(zlib.compress(msgpack.encode(answer)), form.secret + form.content)
    with transaction.atomic():
        Submission.objects.filter(_superseded_by(form)).delete()
        Submission.objects.filter(pk=form.key, mark=claimed.mark).update(
            answer=sealed, at=timezone.now()
        )


def release(claimed: Submission) -> None:
    Submission.objects.filter(pk=claimed.pk, mark=claimed.mark).delete()


def _answer_to_repeat(form: SentForm, earlier: Submission) -> Answer | None:
    if form.page_mark == earlier.mark:  # they saw the answer, and then filled in the form again
        return None
    if not (packed := unseal(earlier.answer, form.secret + form.content)):
        return None
    answer = msgpack.decode(zlib.decompress(packed), type=Answer)
    if form.session not in (answer.session_before, answer.session_after):
        return None
    if answer.is_failed_login and form.received_mark == earlier.mark:
        return None
    within = REPEAT_WITHIN if form.session == answer.session_after else LOST_SESSION_WITHIN
    return answer if _age(earlier) < within else None


def _replace(form: SentForm, earlier: Submission | None) -> Submission | None:
    """None if another request was quicker."""
    now = timezone.now()
    spent = _superseded_by(form) | Q(at__lt=now - LOST_SESSION_WITHIN)
    if earlier:
        spent |= Q(pk=earlier.pk, mark=earlier.mark)
    try:
        with transaction.atomic():
            Submission.objects.filter(spent).delete()
            return Submission.objects.create(
                key=form.key, browser=form.browser, mark=new_mark(), at=now
            )
    except IntegrityError:
        return None


def _superseded_by(form: SentForm) -> Q:
    """The browser's other answered forms. Sending form A, then B, then A again runs A twice."""
    return Q(browser=form.browser) & ~Q(pk=form.key) & ~Q(answer="")


def _age(submission: Submission) -> timedelta:
    return abs(timezone.now() - submission.at)  # the clock may have been set back
