"""The answer to a typed command, which only its sender gets."""

from typing import Any

from django.utils import translation

from lobby.games import Game
from lobby.history import summary, transcript
from lobby.live.database import db
from lobby.typed import Order


async def details_of(order: Order, user_id: int, game: Game, language: str) -> dict[str, Any]:
    if order.record:
        return {"text": await db(summary.summary, user_id, game, language)}
    with translation.override(language):
        if order.question:
            return {"question": str(order.question)}
        told = transcript.as_text(game.line(event, order.faces) for event in order.events)
        text = f"{told}{order.text}".strip()
    details = {"text": text, "button": order.button, "mark": order.mark}
    details |= {"dialog": order.dialog, "anchor": order.anchor}
    return {name: value for name, value in details.items() if value}
