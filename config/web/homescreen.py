"""What a phone needs to put the hall on its home screen."""

from functools import cache
from io import BytesIO

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import site
from pictures.drawing import art

DUSK = "#12102b"
SIZES = (192, 512)
APPLE_SIZE = 180
# By purpose, as shares of the width: the corners' radius, and the lantern.
ICONS = {"any": (0.22, 0.76), "maskable": (0, 0.66)}  # a phone's mask keeps the middle 80%


@require_safe
@cache_control(no_cache=True)  # an admin may rename the hall
def manifest(request: HttpRequest, language: str) -> HttpResponse:
    """The language is in the address, since browsers ask for this without cookies."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    home = reverse("home")
    with translation.override(language):
        described = {
            "id": home,
            "start_url": home,
            "scope": home,
            "display": "standalone",
            "lang": language,
            "name": (name := site.name()),
            "short_name": name,
            "description": _("A game hall for friends. Open the link, pick a name, and play."),
            "theme_color": DUSK,
            "background_color": DUSK,
            "icons": [
                {
                    "src": reverse("app_icon", args=[purpose, size]),
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": purpose,
                }
                for purpose in ICONS
                for size in SIZES
            ],
        }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def icon(request: HttpRequest, purpose: str, size: int) -> HttpResponse:
    if purpose not in ICONS or size not in (*SIZES, APPLE_SIZE):
        raise Http404
    return HttpResponse(_drawn(purpose, size), content_type="image/png")


@cache
def _drawn(purpose: str, size: int) -> bytes:
    radius, share = ICONS[purpose]
    tile = art.picture("hall/tile.svg", size).copy()
    outline = f'<rect width="1" height="1" rx="{radius}"/>'
    mask = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{outline}</svg>'
    tile.putalpha(art.from_svg(mask, size).getchannel("A"))
    lantern = art.picture("hall/logo.svg", round(size * share))
    margin = (size - lantern.width) // 2
    tile.alpha_composite(lantern, (margin, margin))
    tile.save(png := BytesIO(), "PNG")
    return png.getvalue()
