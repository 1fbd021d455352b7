"""Games as pictures: diagrams in SVG, and with the extra `pictures` as PNG and as an animated GIF."""
