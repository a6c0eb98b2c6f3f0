"""Keeps a store's documents from the other web pages that its user's browser has open."""

import ipaddress
from collections.abc import Awaitable, Callable, Collection
from urllib.parse import urlsplit

from fastapi import HTTPException, Request

# No page may frame these answers or load them as a script, and the browser keeps no copy.
PRIVATE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def host_check(hosts: Collection[str]) -> Callable[[Request], Awaitable[None]]:
    """Lets in `localhost`, any IP address and `hosts`.

    Another site can point its own name at this machine, and the browser then lets it read the
    answers. It cannot do so without a name, which shows in the Host header.
    """
    names = {"localhost", *(host.lower() for host in hosts)}

    async def check(request: Request) -> None:
        try:
            host = urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
            if host not in names:
                ipaddress.ip_address(host)
        except ValueError as error:
            advice = "use its IP address or localhost, or start it with --allow-host NAME"
            raise HTTPException(403, f"this server does not go by that name: {advice}") from error

    return check


async def refuse_other_sites(request: Request) -> None:
    """Such a page could not read the answer, but its timing would tell what the store holds."""
    if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        raise HTTPException(403, "other web pages may not ask about this store")
