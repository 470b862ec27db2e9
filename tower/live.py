"""The play page's socket. It only answers requests: move numbers keep tabs in step."""

import logging
from typing import Annotated, Any, Literal
from uuid import UUID

from django.utils import translation
from msgspec import Meta, json

from common.errors import OUTAGES
from lobby.kit.rules import Refused
from lobby.live import user_sockets
from lobby.live.database import db, run_in, thread_pool
from lobby.live.feed import NO_SESSION
from lobby.live.logins import is_logged_in
from lobby.live.sockets import PageSocket, Ping
from lobby.requests import Request
from tower import payloads, processor_time, services
from tower.display import retiring
from tower.display.refusals import explain
from tower.payloads import Subject
from tower.replies import Alert
from tower.rules.intents import Intent, read_intent
from tower.rules.viewing.view_types import View

logger = logging.getLogger(__name__)

# Not the rooms' threads: loading a pack or laying out the anvil would hold up every table.
_THREADS = thread_pool("tower", 3)
# The most that may have happened in the step before, for each way of walking.
GOES_ON_AFTER = {"walk": Alert.NEWS, "travel": Alert.CALM}


class Look(Request):
    """Asks for the whole view."""

    run: UUID
    showing: Subject | None = None


class Show(Request):
    run: UUID
    subject: Subject


class Retiring(Request):
    """Asks for the question to put before retiring."""

    run: UUID


class Act(Request):
    run: UUID
    number: Annotated[int, Meta(ge=1, le=2**31 - 1)]
    intent: dict[str, Any]
    # Set on a step that was sent before the answer to the last one had come.
    ahead: Literal["walk", "travel"] | None = None
    showing: Subject | None = None  # a panel to send again afterwards


Asked = Look | Show | Retiring | Act


class RunSocket(PageSocket):
    burst, per_second = 60, 25  # a held key makes ten steps a second
    decoder = json.Decoder(Ping | Look | Show | Retiring | Act)
    last_step: tuple[UUID, int, Alert] | None = None  # that was made through this socket

    async def admit(self) -> None:
        self.user_id: int = self.scope["user_id"]
        self.is_admitted = self.user_id is not None
        if self.is_admitted:
            user_sockets.add(self, self.user_id)
        else:
            await self.close(NO_SESSION)

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        user_sockets.remove(self)

    async def reconsider(self) -> None:
        if await db(is_logged_in, self.user_id, self.scope["session_key"]):
            await self.send(user_sockets.NUDGE)
        else:
            await self.close(NO_SESSION)

    async def serve(self, request: Asked) -> dict[str, Any]:
        details = await run_in(_THREADS, self._serve, request)
        if details is None:
            await self.close(NO_SESSION)
        return details or {}

    def explain(self, code: str) -> str:
        return explain(code)

    def _serve(self, request: Asked) -> dict[str, Any] | None:
        if not is_logged_in(self.user_id, self.scope["session_key"]):
            return None
        try:
            with processor_time.spending(self.user_id), translation.override(self.language):
                return self._act(request) if isinstance(request, Act) else self._read(request)
        except (Refused, *OUTAGES):
            raise
        except Exception as error:
            logger.exception("A request to run %s failed.", request.run)
            services.note_failure(self.user_id, request.run)
            raise Refused("failed") from error

    def _read(self, request: Look | Show | Retiring) -> dict[str, Any]:
        climb = services.find(self.user_id, request.run)
        if isinstance(request, Show):
            return {"panel": payloads.panel(climb, request.subject)}
        if isinstance(request, Retiring):
            question = retiring.question(climb.book, climb.state, climb.run.kind)
            return {"number": climb.run.number, "question": question}
        return payloads.whole(climb, request.showing)

    def _act(self, act: Act) -> dict[str, Any]:
        intent = read_intent(act.intent)
        played = services.play(
            self.user_id, act.run, act.number, intent, lambda view: self._means(act, intent, view)
        )
        self.last_step = None if played.is_repeat else (act.run, act.number, played.reply.stir)
        return payloads.step(played, act.showing)

    def _means(self, act: Act, intent: Intent, view: View) -> bool:
        """Whether a step sent ahead still counts: nothing new has happened, and it is safe."""
        if act.ahead is None:
            return True
        if self.last_step is None or intent.do != "move" or intent.to not in view.moves:
            return False
        run, number, stir = self.last_step
        move = view.moves[intent.to]
        follows = (run, number + 1) == (act.run, act.number) and stir <= GOES_ON_AFTER[act.ahead]
        return follows and move.does in ("step", "take") and move.caution is None
