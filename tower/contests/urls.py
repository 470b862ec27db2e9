from datetime import date

from django.urls import path, register_converter

from tower.contests.views import boards, daily, planning


class DayConverter:
    regex = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
    to_python = staticmethod(date.fromisoformat)
    to_url = staticmethod(str)


register_converter(DayConverter, "daily_day")

app_name = "contests"
urlpatterns = [
    path("daily/", daily.today, name="today"),
    path("daily/begin/", daily.begin, name="begin"),
    path("daily/cards/<uuid:run_id>/", daily.card, name="card"),
    path("daily/cards/<uuid:run_id>/<slug:language>.png", daily.card_picture, name="card_picture"),
    path("daily/plan/", planning.plan, name="new_plan"),
    path("daily/plan/<daily_day:day>/", planning.plan, name="plan"),
    path("daily/plan/<daily_day:day>/cancel/", planning.cancel, name="cancel"),
    path("boards/", boards.board, name="boards"),
    path("boards/<slug:kind>/", boards.board, name="board"),
]
