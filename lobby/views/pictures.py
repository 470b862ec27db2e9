"""A match's pictures."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache

from lobby.matches import albums
from lobby.views.access import Access, for_the_pictures
from pictures.models import Picture


@never_cache
@for_the_pictures
def album(request: HttpRequest, access: Access, number: int) -> HttpResponse:
    """A partial, which asks for itself again until the pictures are there."""
    match, pictures = access.match, access.game.pictures
    style = request.GET.get("style") or match.picture_style
    if not 1 <= number <= match.pictured or style not in pictures.styles:
        raise Http404
    ordered = albums.order(match, number, style, request.LANGUAGE_CODE)
    if not ordered.is_done and "waiting" in request.GET:
        return HttpResponse(status=204)
    drawn = albums.pages_drawn(ordered.pk)
    pages = albums.captions(match, number, style, request.LANGUAGE_CODE)
    context = {
        "album": ordered,
        "number": number,
        "style": style,
        "url_id": access.url_id,
        "pages": [(n, page, n in drawn) for n, page in enumerate(pages, 1)],
        "styles": pictures.styles.items(),
    }
    return render(request, "lobby/album.html", context)


@cache_control(private=True, max_age=24 * 3600)
@for_the_pictures
def picture(
    request: HttpRequest, access: Access, number: int, style: str, language: str, page: int
) -> HttpResponse:
    album = {"album__name": albums.name_of(number, style), "album__language": language}
    found = get_object_or_404(Picture, album__subject=access.match.pk, page=page, **album)
    return HttpResponse(bytes(found.png), content_type="image/png")
