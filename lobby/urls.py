from django.urls import path

from lobby.views import display, hall, history, pictures, room

urlpatterns = [
    path("", hall.home, name="home"),
    path("rooms/", hall.public_rooms, name="public_rooms"),
    path("rooms/new/<slug:slug>/", hall.open_room, name="open_room"),
    path("join/", hall.find_room, name="find_room"),
    path("r/<str:code>/", room.room_page, name="room"),
    path("r/<str:code>/qr.svg", room.room_qr, name="room_qr"),
    path("r/<str:code>/display/", display.display, name="display"),
    path("history/", history.history, name="history"),
    path("matches/<uuid:match_id>/", history.match_page, name="match"),
    path("matches/<uuid:match_id>/log.txt", history.match_log, name="match_log"),
    path("matches/<uuid:match_id>/pictures/<int:number>/", pictures.album, name="album"),
    path(
        "matches/<uuid:match_id>/pictures/<int:number>/<slug:style>/<slug:language>/<int:page>.png",
        pictures.picture,
        name="picture",
    ),
]
