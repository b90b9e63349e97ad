"""`allow_hosts`: the only hosts that this process may connect to, if the user has named any."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from urllib.request import getproxies, proxy_bypass

import httpx2

from bedside.errors import Unavailable

_allowed: Sequence[str] | None = None


def allow(hosts: Sequence[str] | None) -> None:
    global _allowed
    _allowed = hosts


def restricted() -> bool:
    return _allowed is not None


def proxy_for(url: httpx2.URL | str) -> str | None:
    address = httpx2.URL(url)
    proxies = {} if proxy_bypass(address.host) else getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return proxy if not proxy or "//" in proxy else f"http://{proxy}"


def check(url: httpx2.URL | str, what: str) -> None:
    """Raises before any connection. A proxy from the environment is a host too."""
    if _allowed is None:
        return
    route = [httpx2.URL(each) for each in (url, proxy_for(url)) if each]
    for each in route:
        port = each.port or (443 if each.scheme == "https" else 80)
        if not any(
            fnmatchcase(name, h.lower())
            for h in _allowed
            for name in (each.host, f"{each.host}:{port}")
        ):
            raise Unavailable(
                f"{what} would connect to {each.host}, which is not in allow_hosts. Add it in "
                "bedside.toml, or use something on an allowed host."
            )
