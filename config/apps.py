from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        import_module("config.celery")  # so that every app's tasks go to our broker
        import_module("config.ops.clock_steps")
