from django.urls import include, path

from api.views import account, boards, matches, players, rooms
from api.views.endpoints import endpoint, nowhere

version_1 = [
    path("me/", endpoint(GET=players.me)),
    path("players/<int:user_id>/", endpoint(GET=players.profile)),
    path("games/", endpoint(GET=rooms.games)),
    path("rooms/", endpoint(GET=rooms.public_rooms, POST=rooms.open_room)),
    path("rooms/<str:code>/join/", endpoint(POST=rooms.join)),
    path("matches/", endpoint(GET=matches.history)),
    path("matches/<uuid:match_id>/", endpoint(GET=matches.record)),
    path("matches/<uuid:match_id>/log/", endpoint(GET=matches.log)),
    path("boards/<slug:slug>/", endpoint(GET=boards.of_game)),
    path("boards/tower/<slug:kind>/", endpoint(GET=boards.of_tower)),
]

app_name = "api"
urlpatterns = [
    path("account/bots/", account.bots, name="bots"),
    path("account/bots/<int:bot_id>/token/", account.issue_token, name="issue_token"),
    path("account/bots/<int:bot_id>/revoke/", account.revoke, name="revoke"),
    path("account/bots/<int:bot_id>/delete/", account.delete, name="delete"),
    path("api/v1/", include(version_1)),
    path("api/<path:rest>", nowhere),
]
