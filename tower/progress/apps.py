from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProgressConfig(AppConfig):
    name = "tower.progress"
    verbose_name = _("The Tower: progression")

    def ready(self) -> None:
        from accounts import exports
        from records import registry
        from tower.models import Run
        from tower.progress import achievements, models, settling, stats
        from tower.progress.exports import part
        from tower.signals import run_ended

        run_ended.connect(settling.on_run_ended)
        achievements.register_titles()
        registry.add_section(
            registry.Section(
                slug="tower",
                title=_("The Tower"),
                template="tower/progress/profile.html",
                context=stats.section,
                stylesheet="tower/progress/profile.css",
            )
        )
        kept = (models.Climber, models.Line, models.Heirloom, models.Feat, models.Meeting)
        exports.register("tower", part, covers=[Run, models.Entry, *kept])
