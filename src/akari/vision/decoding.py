"""A picture file's bytes to pixels. Only this module needs Pillow, which a browser does without."""

import io
import math
import warnings

import numpy as np

from akari.language import Message
from akari.support.errors import InputError
from akari.vision.pixels import Pixels

MOST_PIXELS = 100_000_000
_ENOUGH_PIXELS = 9_000_000  # a 4K screen is kept whole, as its cells may be small
_KINDS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_ORIENTATION = 0x0112
_UPRIGHT: dict[object, str] = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_TOO_LARGE = Message("picture-too-large", megapixels=MOST_PIXELS // 10**6)


def decode(data: bytes) -> tuple[Pixels, float]:
    """The picture, upright, opaque and no larger than is useful; and how much it was shrunk."""
    from PIL import Image, UnidentifiedImageError
    from pillow_heif import register_heif_opener

    register_heif_opener()
    Image.init()
    kinds = [kind for kind in _KINDS if kind in Image.OPEN]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd EXIF, and of sizes that we judge ourselves
            image: Image.Image = Image.open(io.BytesIO(data), formats=kinds)
            width, height = image.size
            if width * height > MOST_PIXELS:
                raise Image.DecompressionBombError
            Image.open(io.BytesIO(data), formats=kinds).verify()
            factor = math.ceil(math.sqrt(width * height / _ENOUGH_PIXELS))
            image.draft("RGB", (max(1, width // factor), max(1, height // factor)))
            image.load()
            # Not exif_transpose, which writes every tag out again, and fails on any that is odd.
            if (turn := _UPRIGHT.get(image.getexif().get(_ORIENTATION))) is not None:
                image = image.transpose(Image.Transpose[turn])
            if image.mode.startswith("I"):
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            mode = "RGBA" if image.has_transparency_data else "RGB"
            image = image if image.mode == mode else image.convert(mode)
            if (factor := math.ceil(math.sqrt(image.width * image.height / _ENOUGH_PIXELS))) > 1:
                image = image.reduce(factor)
            if mode == "RGBA":
                image, clear = Image.new("RGB", image.size, "white"), image
                image.paste(clear, mask=clear)
            return np.asarray(image), max(width, height) / max(image.size)
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise InputError(_unknown(data)) from None
    except MemoryError:
        raise
    except Exception as error:  # Pillow raises whatever a damaged tag or chunk happens to cause
        raise InputError(Message("picture-damaged", cause=str(error))) from None


def _unknown(data: bytes) -> Message:
    import chardet

    kind = str(chardet.detect(data)["mime_type"]).removeprefix("image/").upper()
    return Message("picture-header" if kind in (*_KINDS, "HEIC") else "picture-kind")
