from typing import Any

from django.db import migrations, models


def mark_games_with_guests(apps: Any, schema_editor: Any) -> None:
    """A deleted player may have been a guest too. Only matches that have no record yet read it."""
    players = apps.get_model("lobby", "Player").objects.filter(bot_number=None)
    seat_mates = players.filter(match=models.OuterRef("match"), seat=models.OuterRef("seat"))
    dealt = players.exclude(models.Exists(seat_mates.filter(pk__lt=models.OuterRef("pk"))))
    guests = dealt.filter(models.Q(user=None) | models.Q(user__is_guest=True))
    matches = apps.get_model("lobby", "Match").objects.filter(pk__in=guests.values("match"))
    matches.update(unrated="guests")


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0008_programs"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="host_seat",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="long_pause_ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="suspended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="unrated",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="member",
            name="replaced_bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="removed_by",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="closed_by_moderator",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(mark_games_with_guests, migrations.RunPython.noop),
    ]
