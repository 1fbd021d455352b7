"""Links for other devices, with their QR codes."""

import segno
from fastapi import Request

from pearwood.messages import msg
from pearwood.service.data import Link
from pearwood.service.errors import ServiceError
from pearwood.web.site import Site


def link_to(request: Request, path: str) -> Link:
    site: Site = request.app.state.site
    origin = f"{request.url.scheme}://{request.url.netloc}"
    address = site.address_for_others(origin)
    link = (address or origin) + path
    if len(link) > 400:
        raise ServiceError(400, msg("the host name is too long for a link"))
    rows = segno.make_qr(link, mask=2).matrix  # trying all eight masks would hold up other people's moves
    return {"link": link, "qr": ["".join(map(str, row)) for row in rows], "reachable": address is not None}
