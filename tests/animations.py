"""Comparing a GIF with the frames that it should show."""

import io

from PIL import Image, ImageChops

from pearwood.pictures import raster

SMOOTHING = (
    90  # an edge's shade depends on the region that was painted; a wrong pip or letter differs by more
)


def check_gif(data, frames):
    gif, frames = Image.open(io.BytesIO(data)), list(frames)
    assert (gif.n_frames, gif.info["loop"]) == (len(frames), 0)
    for number, frame in enumerate(frames):
        gif.seek(number)
        alone = Image.open(io.BytesIO(b"".join(raster.gif([frame])))).convert("RGB")
        difference = ImageChops.difference(gif.convert("RGB"), alone).convert("L")
        assert (gif.size, gif.info["duration"]) == (alone.size, frame.milliseconds)
        assert difference.getextrema()[1] < SMOOTHING, number
