"""Who may look at a match: its players, and whoever is in the room with it."""

from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from lobby.models import Match


def match_for(request: HttpRequest, match_id: UUID) -> Match:
    in_the_room = Q(room__match=match_id, room__members__user=request.user.pk)
    allowed = Match.objects.filter(Q(players__user=request.user.pk) | in_the_room)
    return get_object_or_404(Match, pk=match_id, pk__in=allowed.filter(pk=match_id).values("pk"))
