"""What a clue's picture or sound becomes, and which are refused."""

from io import BytesIO

import numpy
import pytest
import soundfile
from PIL import Image, ImageCms

from hostless.errors import Refused
from hostless.media import audio, limits
from hostless.media.encoding import reencode
from tests.media.samples import colour_of, picture, saved, sound


def kept(upload):
    jpeg, ms = reencode(BytesIO(upload))
    assert ms == 0
    return Image.open(BytesIO(jpeg), formats=["JPEG"])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_small_picture_keeps_its_size_and_colour(kind):
    jpeg, _ = reencode(BytesIO(picture("blue", kind=kind)))
    assert (Image.open(BytesIO(jpeg)).size, colour_of(jpeg)) == ((60, 40), "blue")


def test_a_picture_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "The response"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    upload = picture(kind="JPEG", exif=exif, comment="The response", icc_profile=profile)
    image = kept(upload + b"The response")
    assert image.size == (40, 60)
    assert b"response" not in image.fp.getvalue()
    assert not {"exif", "icc_profile"} & set(image.info)


def test_a_damaged_tag_is_ignored():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Words"})
    words_for_a_number = exif.tobytes().replace(b"\x01\x0e", b"\x01\x28")
    assert kept(picture(kind="JPEG", exif=words_for_a_number)).size == (40, 60)


def test_a_damaged_colour_profile_is_ignored():
    assert kept(picture(icc_profile=b"nonsense")).size == (60, 40)


@pytest.mark.parametrize(("ink", "on_white"), [("black", True), ("gold", False), ("white", False)])
def test_a_drawing_with_no_background_gets_one_that_it_shows_on(ink, on_white):
    drawing = Image.new("RGBA", (64, 64))
    drawing.paste(ink, (24, 24, 40, 40))
    assert (kept(saved(drawing)).convert("L").getpixel((2, 2)) > 128) == on_white


def test_sixteen_bit_grey_stays_grey():
    grey = kept(saved(Image.new("I;16", (8, 8), 0x8000))).getpixel((4, 4))
    assert grey == pytest.approx((128, 128, 128), abs=2)


def test_a_panorama_is_made_to_fit():
    assert kept(picture(size=(12_800, 1600), kind="JPEG")).size == (limits.KEPT_SIDE, 200)


def test_a_picture_full_of_detail_is_made_light():
    upload = saved(Image.effect_noise((900, 900), 120), "JPEG", quality=95)
    assert len(reencode(BytesIO(upload))[0]) <= limits.KEPT_PICTURE_BYTES < len(upload)


@pytest.mark.parametrize(
    "options",
    [
        {"level": 0.01},
        {"level": 4, "subtype": "FLOAT"},
        {"rate": 8000, "subtype": "PCM_U8"},
        {"rate": 37_800},
        {"kind": "FLAC", "rate": 96_000, "channels": 2},
        {"kind": "MP3", "rate": 44_100, "channels": 2},
        {"kind": "OGG"},
        {"kind": "OGG", "rate": 48_000, "subtype": "OPUS"},
    ],
    ids=str,
)
def test_a_sound_keeps_its_length_and_pitch_at_the_voices_loudness(options):
    mp3, ms = reencode(BytesIO(sound(2, **options)))
    samples, rate = soundfile.read(BytesIO(mp3))
    assert soundfile.info(BytesIO(mp3)).format == "MP3"
    assert ms == pytest.approx(1000 * len(samples) / rate, abs=1) == 2000
    assert numpy.abs(numpy.fft.rfft(samples)).argmax() == 2 * 440
    assert 10 * numpy.log10(numpy.mean(samples**2)) == pytest.approx(audio.LOUDNESS_DBFS, abs=1)


def test_a_sound_loses_its_title():
    file = BytesIO()
    with soundfile.SoundFile(file, "w", 22_050, 1, format="MP3") as tagged:
        tagged.title = "The response"
        tagged.write(soundfile.read(BytesIO(sound()))[0])
    assert b"response" in file.getvalue()
    assert b"response" not in reencode(BytesIO(file.getvalue()))[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "neither a picture nor a sound"),
        (lambda: "Clue,Response".encode("utf-16"), "neither a picture nor a sound"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (lambda: b"\0\0\0\x18ftypheic", "HEIC"),
        (lambda: b"\0\0\0\x18ftypM4A ", "AAC"),
        (lambda: picture(kind="BMP"), "BMP"),
        (lambda: picture()[:60], "not a JPEG, PNG"),
        (lambda: saved(Image.new("1", (5000, 5000))), "Any other can have 16"),
        (lambda: sound()[:30], "damaged"),
        (lambda: sound(level=0), "nothing to hear"),
        (lambda: sound(0), "nothing to hear"),
        (lambda: sound(channels=9), "8 channels"),
        (lambda: sound(limits.LONGEST_SECONDS + 2, "FLAC", 8000), "can last 60 seconds"),
    ],
)
@pytest.mark.filterwarnings("error::PIL.Image.DecompressionBombWarning")
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        reencode(BytesIO(make()))
