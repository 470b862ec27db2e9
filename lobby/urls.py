from django.urls import path

from lobby.views import hall, history, room

urlpatterns = [
    path("", hall.home, name="home"),
    path("rooms/", hall.public_rooms, name="public_rooms"),
    path("rooms/new/<slug:slug>/", hall.open_room, name="open_room"),
    path("join/", hall.find_room, name="find_room"),
    path("r/<str:code>/", room.room_page, name="room"),
    path("r/<str:code>/qr.svg", room.room_qr, name="room_qr"),
    path("history/", history.history, name="history"),
    path("matches/<uuid:match_id>/", history.match_page, name="match"),
]
