"""Lets a POST finish after its sender has hung up, as a browser does at the second tap.

Django would cancel it, perhaps after the view's commit and before its session and answer are saved.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

Application = Callable[[Any, Any, Any], Awaitable[None]]


def finishing_posts(pages: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["method"] != "POST":
            await pages(scope, receive, send)
            return
        has_body = False

        async def receive_body() -> Any:
            nonlocal has_body
            if has_body:
                await asyncio.Future()  # Django cancels this once it has answered
            message = await receive()
            has_body = not message.get("more_body")
            return message

        # The server itself cancels what outlives its connection by some seconds.
        await asyncio.shield(pages(scope, receive_body, send))

    return application
