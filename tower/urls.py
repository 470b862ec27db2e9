from django.urls import URLPattern

app_name = "tower"
urlpatterns: list[URLPattern] = []
