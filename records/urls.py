from django.urls import path

from records.views import boards, profile

app_name = "records"
urlpatterns = [
    path("players/<int:user_id>/", profile.profile, name="profile"),
    path("leaderboards/", boards.board, name="boards"),
    path("leaderboards/<slug:slug>/", boards.board, name="board"),
]
