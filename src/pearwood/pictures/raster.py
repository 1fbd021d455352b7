"""PNG and GIF. resvg paints the SVG, in a font that comes with the extra, and Pillow encodes the frames."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pearwood.extras import needs_extra
from pearwood.pictures.animation import GIF_END, ZOOM, Frame, palette
from pearwood.pictures.regions import changed_regions

with needs_extra("pictures"):
    import pymupdf_fonts
    import resvg_py
    from PIL import GifImagePlugin, Image, ImageChops

_PNG_ZOOM = 3  # 11 cm wide at 300 dots an inch
_TRANSPARENT = 255
_KEEP_FRAME = 1  # GIF's disposal method
_BEYOND_THE_FONT = re.compile("[^\x00-\u017f\u2010-\u2026]")  # perhaps; the system's fonts are slow to list


def png(svg: str) -> bytes:
    with _painter(_PNG_ZOOM) as paint:
        return paint(svg)


def gif(frames: Iterable[Frame]) -> Iterator[bytes]:
    """The file, in parts."""
    yield from gif_parts(frames)
    yield GIF_END


def gif_parts(frames: Iterable[Frame], before: Frame | None = None) -> Iterator[bytes]:
    """The file's start, or what follows the frame `before`. Pillow's `save` would keep every frame."""
    colours = Image.new("P", (1, 1))
    colours.putpalette([level for colour in palette() for level in colour])
    with _painter() as paint:

        def pixels(frame: Frame, earlier: Frame | None, canvas: Image.Image | None) -> Image.Image:
            """Painting a whole frame takes twice as long as painting what has changed."""
            canvas = canvas.copy() if canvas else None
            for corner, svg in changed_regions(frame.svg, earlier.svg if earlier else None, ZOOM):
                patch = Image.open(io.BytesIO(paint(svg))).convert("RGB")
                canvas = canvas or patch
                canvas.paste(patch, corner)
            assert canvas
            return canvas

        previous = pixels(before, None, None) if before else None
        for frame in frames:
            whole = pixels(frame, before, previous)
            image = whole.quantize(palette=colours, dither=Image.Dither.NONE)
            if previous:  # only what has changed is stored
                same = ImageChops.difference(whole, previous).convert("L").point([255] + [0] * 255)
                image.paste(_TRANSPARENT, mask=same)
            else:
                yield b"".join(GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0])
            options = {"duration": frame.milliseconds, "disposal": _KEEP_FRAME}
            if previous:
                options["transparency"] = _TRANSPARENT
            yield b"".join(GifImagePlugin.getdata(image, (0, 0), **options))
            before, previous = frame, whole


@contextmanager
def _painter(zoom: float = 1) -> Iterator[Callable[[str], bytes]]:
    """From SVG to PNG. resvg takes its fonts only as files."""
    with TemporaryDirectory(prefix="pearwood-") as folder:
        for name in ("figo", "figbo"):  # FiraGO, regular and bold
            Path(folder, f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
        yield lambda svg: resvg_py.svg_to_bytes(
            svg_string=svg,
            zoom=zoom,
            font_dirs=[folder],
            sans_serif_family="FiraGO",
            skip_system_fonts=not _BEYOND_THE_FONT.search(svg),
        )
