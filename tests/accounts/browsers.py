"""A browser without JavaScript, whose answers a test may drop."""

import re
from http.cookies import SimpleCookie

from django.test import Client

from accounts import services

PASSWORD = "lantern-light"


class Browser(Client):
    def __init__(self, user=None, **options):
        super().__init__(enforce_csrf_checks=True, **options)
        if user:
            self.force_login(user, "django.contrib.auth.backends.ModelBackend")

    def form(self, page="/recover/", **fields):
        """The fields, with the token of a page that is loaded now."""
        html = self.get(page, follow=True).text
        return fields | {"csrfmiddlewaretoken": re.search(r'token" value="(\w{64})"', html)[1]}

    def send(self, url, **fields):
        return self.post(url, self.form(**fields), follow=True)

    def copy(self):
        """With the cookies of this moment. What it is answered never reaches this browser."""
        twin = Browser()
        twin.cookies = SimpleCookie({name: it.value for name, it in self.cookies.items()})
        return twin

    @property
    def user(self):
        user = self.get("/account/").wsgi_request.user
        return user if user.is_authenticated else None


def account(name="Ann"):
    return services.register(name, PASSWORD)[0]


def code_in(reply):
    found = re.search(r'recovery-code code">(.+?)<', reply.text)
    return found and found[1]
