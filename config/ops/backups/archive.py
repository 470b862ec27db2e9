"""A backup is a ZIP file: a manifest, the secret key, and a line of JSON for each row."""

from collections.abc import Collection
from datetime import datetime
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState
from msgspec import Struct, json

from config.bootstrap.terminal import gettext as _

FORMAT = 1
MANIFEST, SECRET_KEY = "manifest.json", "secret_key"
MigrationKey = tuple[str, str]


class BackupError(Exception):
    """Its text says what is wrong and what to do."""


class ArchivedTable(Struct):
    columns: list[str]
    rows: int


class Versioned(Struct):
    format: int


class Manifest(Versioned):
    made_at: datetime
    migrations: list[MigrationKey]
    tables: dict[str, ArchivedTable]


def member_of(table: str) -> str:
    return f"tables/{table}.jsonl"


def too_new() -> BackupError:
    return BackupError(_("That data is from a newer Duskhall. Upgrade this one, then try again."))


def damaged(error: Exception) -> BackupError:
    message = _("That file is damaged, or no backup (%(reason)s). Nothing was changed.")
    return BackupError(message % {"reason": first_line(error)})


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0] or type(error).__name__


def read(file: IO[bytes]) -> tuple[ZipFile, Manifest, str]:
    """With its manifest and secret key, once every checksum in it has held."""
    try:
        backup = ZipFile(file)
        if broken := backup.testzip():
            raise BadZipFile(broken)
        text = backup.read(MANIFEST)
        if json.decode(text, type=Versioned).format <= FORMAT:
            return backup, json.decode(text, type=Manifest), backup.read(SECRET_KEY).decode()
    except Exception as error:  # zipfile has another kind for nearly each damaged byte
        raise damaged(error) from error
    raise too_new()


def plan_for(executor: MigrationExecutor, applied: Collection[MigrationKey]) -> list[Any]:
    """The steps from an empty database to one with just these migrations."""
    on_disk = executor.loader.disk_migrations
    replaced = {key for migration in on_disk.values() for key in migration.replaces}
    if set(applied) - on_disk.keys() - replaced:
        raise too_new()
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    return [step for step in plan if (step[0].app_label, step[0].name) in applied]


def models_by_table(state: ProjectState) -> dict[str, Any]:
    """Every app's models as they were at that state, so that none needs naming here."""
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
