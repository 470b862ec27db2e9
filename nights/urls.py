from django.urls import path

from nights.views import calendar, hosting, players

app_name = "nights"
urlpatterns = [
    path("calendar/", calendar.month, name="calendar"),
    path("nights/", players.all_nights, name="list"),
    path("nights/soon/", players.soon, name="soon"),
    path("nights/new/", hosting.schedule, name="new"),
    path("nights/<slug:code>/", players.night_page, name="night"),
    path("nights/<slug:code>/news/", players.news, name="news"),
    path("nights/<slug:code>/sign-up/", players.sign_up, name="sign_up"),
    path("nights/<slug:code>/withdraw/", players.withdraw, name="withdraw"),
    path("nights/<slug:code>/night.ics", players.calendar_file, name="ics"),
    path("nights/<slug:code>/edit/", hosting.edit, name="edit"),
    path("nights/<slug:code>/cancel/", hosting.cancel, name="cancel"),
    path("nights/<slug:code>/remove/<int:user_id>/", hosting.remove, name="remove"),
]
