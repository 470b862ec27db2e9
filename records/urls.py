from django.urls import path, re_path

from records.views import boards, editing, hosting, profile, ratings

app_name = "records"
urlpatterns = [
    path("players/<int:user_id>/", profile.profile, name="profile"),
    path("account/profile/", editing.edit, name="edit"),
    path("account/profile/avatar/remove/", editing.remove_avatar, name="remove_avatar"),
    path("account/profile/title/", editing.wear_title, name="wear_title"),
    re_path(r"^avatars/(?P<key>[a-z0-9]{1,16})\.jpg$", profile.photo, name="photo"),
    path("ratings/<slug:slug>/", ratings.changes, name="ratings"),
    path("leaderboards/", boards.board, name="boards"),
    path("leaderboards/<slug:slug>/", boards.board, name="board"),
    path("seasons/", hosting.season_list, name="seasons"),
    path("seasons/<int:season_id>/", hosting.change_season, name="season"),
    path("seasons/<int:season_id>/cancel/", hosting.cancel_season, name="cancel_season"),
]
