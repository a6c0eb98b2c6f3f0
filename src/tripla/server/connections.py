"""Uvicorn's HTTP protocol, with a limit on how long a client may keep the server waiting."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_SLOWEST_BYTES_A_SECOND = 1000
_TICK_SECONDS = 0.5


class TimedProtocol(HttpToolsProtocol):
    """Drops a connection that is idle, half sent or unread. Work on a request takes what it takes.

    Uvicorn's own timer runs only from an answer to the next byte.
    """

    patience = 20.0  # seconds
    patience_when_stopping = 2.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._seconds_left, self._unsent = self.patience, 0
        self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        self._credit(len(data))
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._seconds_left = self.patience
        super().on_response_complete()

    def shutdown(self) -> None:
        self.patience = self.patience_when_stopping
        self._credit(0)
        super().shutdown()

    def _credit(self, size: int) -> None:
        self._seconds_left = min(self.patience, self._seconds_left + size / _SLOWEST_BYTES_A_SECOND)

    def _tick(self) -> None:
        unsent, cycle = self.transport.get_write_buffer_size(), self.cycle
        self._credit(max(0, self._unsent - unsent))
        self._unsent = unsent
        working = cycle and not (cycle.more_body or cycle.response_complete or unsent)
        self._seconds_left = self.patience if working else self._seconds_left - _TICK_SECONDS
        if self._seconds_left > 0:
            self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)
        else:
            self.transport.abort()
