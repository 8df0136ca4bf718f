"""The web server. A participant's link is their only key, and every address lies below it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import parse_qs

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.exceptions import HTTPException

from persona_tasks.study.database import Participant, Study
from persona_tasks.study.forms import Form, NotYours, Page, Refused

logger = logging.getLogger(__name__)

MOST_BYTES = 64_000
TICK = 0.1

_HERE = Path(__file__).parent
_ASSETS = {"style.css": "text/css", "live.js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Views(Protocol):
    """One kind of study, as its participants meet it."""

    @property
    def tick(self) -> Callable[[float], None]: ...

    def about(self, who: Participant) -> dict[str, Any]:
        """What any of their pages may show."""

    def page(self, who: Participant, now: float) -> Page: ...

    def state(self, who: Participant, now: float) -> dict[str, Any]:
        """What their page asks for twice a second. It reloads when the `stage` is no longer its own."""

    def act(self, who: Participant, action: str, form: Form, now: float) -> None: ...

    def withdraw(self, who: Participant, now: float) -> dict[str, Any]: ...


def build_app(study: Study, views: Views, clock: Callable[[], float] = time.time) -> FastAPI:
    pages = Environment(loader=FileSystemLoader(_HERE / "pages"), autoescape=True, undefined=StrictUndefined)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        ticking = asyncio.create_task(_keep_ticking(lambda: views.tick(clock())))
        yield
        ticking.cancel()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)

    def admit(token: str) -> tuple[Participant, float]:
        views.tick(now := clock())
        if (who := study.holder(token)) is None:
            raise NotYours
        return who, now

    def render(who: Participant, page: Page, status: int = 200, **more: Any) -> Response:
        shown = {"role": who.role, "agreed": who.agreed, "error": None, "form": {}, **views.about(who), **page.shown}
        return HTMLResponse(pages.get_template(f"{page.template}.html").render(shown | more), status)

    def current(who: Participant, now: float) -> Page:
        return Page("consent") if who.agreed is None else views.page(who, now)

    @app.middleware("http")
    async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await call_next(request)
        response.headers.update(_HEADERS)
        return response

    @app.exception_handler(Refused)
    @app.exception_handler(HTTPException)
    async def refuse(request: Request, error: Exception) -> Response:
        refusal = error if isinstance(error, Refused) else NotYours()
        return Response(str(refusal), refusal.status, media_type="text/plain")

    @app.get("/assets/{name}")
    async def asset(name: str) -> Response:
        if name not in _ASSETS:
            raise NotYours
        return Response((_HERE / "assets" / name).read_bytes(), media_type=_ASSETS[name])

    @app.get("/{token}")
    async def without_slash(token: str) -> Response:
        return RedirectResponse(f"{admit(token)[0].token}/")

    @app.get("/{token}/")
    async def home(token: str) -> Response:
        who, now = admit(token)
        return render(who, current(who, now))

    @app.get("/{token}/state")
    async def state(token: str) -> Response:
        who, now = admit(token)
        if who.agreed is None:
            raise NotYours
        return JSONResponse(views.state(who, now))

    @app.get("/{token}/leave")
    async def leave(token: str) -> Response:
        return render(admit(token)[0], Page("leave"))

    @app.post("/{token}/{action}")
    async def act(token: str, action: str, request: Request) -> Response:
        form = await _read_form(request)
        who, now = admit(token)  # after the wait for the body, in which they may have withdrawn
        if action == "withdraw":
            return render(who, Page("withdrawn", views.withdraw(who, now)))
        try:
            if action == "agree":
                _agree(study, who, form, now)
            elif who.agreed is None:
                raise NotYours
            else:
                views.act(who, action, form, now)
        except Refused as refusal:
            if action == "say" or isinstance(refusal, NotYours):
                raise
            return render(who, current(who, now), refusal.status, error=str(refusal), form=form)
        return JSONResponse(views.state(who, now)) if action == "say" else RedirectResponse("./", 303)

    return app


async def _keep_ticking(tick: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(TICK)
        try:
            tick()
        except Exception:  # such as a full disk, which may pass
            logger.exception("The study's clock could not do its work.")


async def _read_form(request: Request) -> Mapping[str, list[str]]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MOST_BYTES:
            raise Refused(f"Not sent: that is far too long. The limit is {MOST_BYTES} bytes.", 413)
    return parse_qs(body.decode(errors="replace"))


def _agree(study: Study, who: Participant, form: Form, now: float) -> None:
    if form.get("agreed") != ["yes"]:
        raise Refused("To take part, tick the box. Otherwise just close this page.")
    study.write("UPDATE participants SET agreed = coalesce(agreed, ?) WHERE id = ?", now, who.id)
