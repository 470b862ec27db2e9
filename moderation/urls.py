from django.urls import path

from moderation.views import account, reporting

app_name = "moderation"
urlpatterns = [
    path("r/<str:code>/report/", reporting.in_room, name="in_room"),
    path("matches/<uuid:match_id>/report/", reporting.in_match, name="in_match"),
    path("players/<int:user_id>/report/", reporting.on_profile, name="on_profile"),
    path("runs/<uuid:run_id>/report/", reporting.on_board, name="on_board"),
    path("reports/", reporting.send, name="send"),
    path("players/<int:user_id>/block/", account.block, name="block"),
    path("account/blocked/", account.blocked, name="blocked"),
    path("account/notices/", account.notices_page, name="notices"),
    path("account/ban/", account.ban, name="ban"),
]
