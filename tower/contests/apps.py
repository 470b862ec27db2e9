from django.apps import AppConfig


class ContestsConfig(AppConfig):
    name = "tower.contests"
