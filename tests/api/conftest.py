import pytest
from django.test import Client

from accounts.models import User
from api import services


class Program:
    def __init__(self, owner, name="Cog"):
        self.owner = owner
        self.user, self.token = services.create(owner, name)
        self.client = Client(enforce_csrf_checks=True, headers=self.headers)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, **body):
        return self.client.post(f"/api/v1/{path}", body, content_type="application/json")


@pytest.fixture
def cog(party):
    """Ann's bot. The party knows both by name."""
    program = Program(User.objects.create_user("Ann", "lantern-light"))
    party.users |= {"Ann": program.owner, "Cog": program.user}
    return program
