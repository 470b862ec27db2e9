"""Uploaded avatars. Only pixels that we encoded ourselves are ever stored or served."""

import secrets
from contextlib import suppress
from io import BytesIO
from threading import Lock
from typing import IO

from django.core.exceptions import ValidationError
from django.core.files.base import File
from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from accounts.avatars import PHOTO_MARK, generated_key
from accounts.models import Photo, User
from accounts.services import refuse_if_muted

MEGABYTES = 15
MOST_BYTES = MEGABYTES * 1024 * 1024
JPEG_MEGAPIXELS = 65  # a JPEG can be read at an eighth of its size
HEIC_MEGAPIXELS = 51  # the most that phones take
OTHER_MEGAPIXELS = 17
MEGAPIXELS = {"JPEG": JPEG_MEGAPIXELS, "MPO": JPEG_MEGAPIXELS, "HEIF": HEIC_MEGAPIXELS}
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP")
SIDE = 256
GROUND = "#ede2cc"  # behind what is transparent

# Carries `user` and `is_removed`, inside the transaction.
avatar_changed = Signal()
_one_at_a_time = Lock()  # bounds the memory that uploads take
register_heif_opener()


def set_avatar(user: User, upload: "File[bytes]") -> None:
    refuse_if_muted(user)
    if upload.size > MOST_BYTES:
        raise ValidationError(too_heavy())
    jpeg = encode(upload)
    # A new key each time, since browsers keep an avatar for a month.
    key = f"{generated_key(user.avatar)}{PHOTO_MARK}{secrets.token_hex(4)}"[:16]
    store_avatar(user, key, jpeg)


@transaction.atomic
def reset_avatar(user: User) -> None:
    """Back to the generated one, everywhere. For the user, and for moderators."""
    _show(user, generated_key(user.avatar), is_removed=True)
    Photo.objects.filter(user=user).delete()


@transaction.atomic
def store_avatar(user: User, key: str, jpeg: bytes) -> None:
    """Stores a picture that is already encoded: an upload, or one that a moderator removed."""
    _show(user, key, is_removed=False)
    Photo.objects.update_or_create({"key": key, "jpeg": jpeg}, user=user)


def _show(user: User, key: str, is_removed: bool) -> None:
    user.avatar = key
    avatar_changed.send(User, user=user, is_removed=is_removed)  # rooms are locked before users
    user.save(update_fields=["avatar"])


def jpeg_of(key: str) -> bytes | None:
    if PHOTO_MARK not in key:
        return None
    found = Photo.objects.filter(key=key).values_list("jpeg", flat=True).first()
    return None if found is None else bytes(found)


def too_heavy() -> str:
    return _("That file is larger than %(limit)d MB.") % {"limit": MEGABYTES}


def encode(file: "IO[bytes] | File[bytes]") -> bytes:
    """The middle square, upright and in sRGB, as a JPEG that holds nothing but pixels."""
    try:
        with _one_at_a_time, Image.open(file, formats=FORMATS) as image:
            square = _square(image)
    except Image.DecompressionBombError as error:
        raise _too_large() from error
    except UnidentifiedImageError as error:
        message = _(
            "That is not a picture that we can read. Use JPEG, HEIC, PNG, WebP, GIF or AVIF."
        )
        raise ValidationError(message) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise ValidationError(_("That picture is damaged or incomplete.")) from error
    clean = Image.new("RGB", square.size, GROUND)
    clean.paste(square, mask=square)
    clean.save(encoded := BytesIO(), "JPEG", quality=88, subsampling=0)
    return encoded.getvalue()


def _too_large() -> ValidationError:
    message = _(
        "That picture is too large: up to %(jpeg)d megapixels as JPEG, %(heic)d as HEIC, "
        "or else %(other)d."
    )
    limits = {"jpeg": JPEG_MEGAPIXELS, "heic": HEIC_MEGAPIXELS, "other": OTHER_MEGAPIXELS}
    return ValidationError(message % limits)


def _square(image: Image.Image) -> Image.Image:
    limit = MEGAPIXELS.get(image.format or "", OTHER_MEGAPIXELS)
    # A sliver costs by its length, so it counts as no thinner than an avatar.
    if max(image.width, SIDE) * max(image.height, SIDE) > limit * 1_000_000:
        raise _too_large()
    image.draft(None, (2 * SIDE, 2 * SIDE))
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.point(lambda level: level / 257)
    mode = "CMYK" if image.mode == "CMYK" else "RGBA"
    if image.mode != "RGB" or image.has_transparency_data:  # spares a photo a copy at full size
        image = image.convert(mode)
    square = ImageOps.fit(image, (SIDE, SIDE), Image.Resampling.LANCZOS).convert(mode)
    square.info.clear()  # turning would write the rest of the Exif again, and fail on a faulty one
    square.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(square, in_place=True)
    if profile:
        with suppress(ImageCms.PyCMSError):  # a wrong profile is no reason to refuse a face
            srgb, wanted = ImageCms.createProfile("sRGB"), "RGB" if mode == "CMYK" else mode
            square = (
                ImageCms.profileToProfile(square, BytesIO(profile), srgb, outputMode=wanted)
                or square
            )
    return square.convert("RGBA")
