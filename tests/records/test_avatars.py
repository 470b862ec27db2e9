import struct
from io import BytesIO
from zlib import crc32

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms, ImageOps

from accounts import photos
from accounts.models import Photo, User
from lobby.matches import albums
from pictures.drawing import art
from pictures.models import Album
from tests.records.support import accounts, finish

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag():
    """Red in its top left quarter."""
    image = Image.new("RGB", (120, 80), BLUE)
    image.paste(RED, (0, 0, 60, 40))
    return image


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def encoded(data):
    return Image.open(BytesIO(photos.encode(BytesIO(data))))


def near(colour):
    return pytest.approx(colour, abs=12)


def upload(client, data):
    return client.post("/account/profile/", {"picture": SimpleUploadedFile("我.HEIC.txt", data)})


def claiming(width, height):
    """A tiny PNG whose header states this size."""
    data = saved(flag())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", crc32(header)) + data[33:]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_phone_photo_stands_upright_and_loses_its_metadata(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    as_taken = ImageOps.exif_transpose(Image.open(BytesIO(saved(flag(), exif=exif))))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = saved(as_taken, "JPEG", exif=exif, comment="secret", xmp=b"secret", icc_profile=profile)
    result = encoded(photo + b"secret video")
    assert [name for name, _data in result.applist] == ["APP0"]
    assert b"secret" not in result.fp.getvalue()
    corners = [result.getpixel(at) for at in ((40, 40), (216, 40), (40, 216))]
    assert (result.size, corners) == ((256, 256), [near(RED), near(BLUE), near(BLUE)])


def test_a_heic_photo_that_was_taken_sideways_stands_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    result = encoded(saved(flag().rotate(90, expand=True), "HEIF", exif=exif.tobytes()))
    corners = [result.getpixel(at) for at in ((40, 40), (216, 40), (40, 216))]
    assert corners == [near(RED), near(BLUE), near(BLUE)]


@pytest.mark.parametrize(
    ("image", "kind", "options", "colour"),
    [
        *((flag(), kind, {}, RED) for kind in photos.FORMATS),
        (flag(), "JPEG", {"progressive": True}, RED),
        (flag(), "JPEG", {"icc_profile": b"broken", "exif": b"Exif\0\0broken"}, RED),
        (flag(), "MPO", {"save_all": True, "append_images": [flag().rotate(180)]}, RED),
        (flag(), "GIF", {"save_all": True, "append_images": [flag().rotate(180)]}, RED),
        (flag().convert("CMYK"), "JPEG", {}, RED),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", {}, (128, 128, 128)),
        (Image.new("1", (1, 1), 1), "PNG", {}, (255, 255, 255)),
        (Image.new("LA", (1, 500)), "PNG", {}, (237, 226, 204)),
        (Image.new("P", (9, 9)), "PNG", {"transparency": 0}, (237, 226, 204)),
    ],
)
def test_pictures_as_people_save_them_keep_their_colour(image, kind, options, colour):
    assert encoded(saved(image, kind, **options)).getpixel((40, 40)) == near(colour)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (saved(flag(), "TIFF"), "not a picture"),
        (saved(flag(), "JPEG")[:-99], "damaged"),
        (saved(flag())[:-60], "damaged"),
        (claiming(5000, 4000), "megapixels"),
        (claiming(1, 9_000_000), "megapixels"),
        (claiming(60_000, 60_000), "megapixels"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(ValidationError, match=cause):
        encoded(data)


def test_an_avatar_shows_in_rooms_and_pictures_until_it_is_removed(client, party):
    ann = party.come("Ann").users["Ann"]
    frame, version = party.screen("Ann"), party.table.room.version
    frame()
    client.force_login(ann)
    upload(client, saved(flag()))
    key = Photo.objects.get().key
    url = f"/avatars/{key}.jpg"
    assert url in frame()
    assert party.table.room.version > version
    assert client.get(url)["Content-Type"] == "image/jpeg"
    assert art.avatar(key, 64).getpixel((10, 10)) == near(RED)

    assert "larger than 15 MB" in upload(client, bytes(photos.MOST_BYTES + 1)).text
    assert "choose a picture" in client.post("/account/profile/").text
    assert User.objects.get().avatar == key

    albums.order(finish([ann, None, None, None]), 1, "dark", "en")
    client.post("/account/profile/avatar/remove/")
    assert User.objects.get().avatar == ann.avatar
    assert client.get(url).url == f"/avatars/{ann.avatar}.svg"
    assert (Photo.objects.count(), Album.objects.count()) == (0, 0)


def test_a_new_picture_has_a_new_address_and_an_admin_can_remove_it(client, db):
    (ann,), keys = accounts("Ann"), set()
    for _ in range(2):
        photos.set_avatar(ann, SimpleUploadedFile("a", saved(flag())))
        keys.add(Photo.objects.get().key)
    assert len(keys) == 2
    client.force_login(User.objects.create_superuser("Root"))
    assert f"{ann.avatar}.jpg" in client.get("/admin/accounts/photo/").text
    client.post("/admin/accounts/photo/", {"action": "reset", "_selected_action": ann.photo.pk})
    assert User.objects.get(name="Ann").avatar == ann.avatar[:8]
