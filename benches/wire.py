"""A small asynchronous HTTP client that can choose its loopback address, and can leave a request unfinished."""

import asyncio
import json
import socket
from contextlib import suppress
from typing import Any


class Caller:
    """One connection, opened when it is first used and again after it has been closed."""

    def __init__(self, port: int, address: str, token: str = "") -> None:
        self.port, self.address, self.token = port, address, token
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def begin(self, method: str, path: str, body: bytes, length: int) -> asyncio.StreamReader:
        """Sends a request that declares a body of `length` bytes."""
        if not self.streams:
            connection = socket.socket()
            # A small receive window, so that an unread response stays in the server.
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
            connection.bind((self.address, 0))
            connection.setblocking(False)
            await asyncio.get_running_loop().sock_connect(connection, ("127.0.0.1", self.port))
            self.streams = await asyncio.open_connection(sock=connection)
        reader, writer = self.streams
        authorization = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{authorization}Content-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {length}\r\n\r\n".encode() + body)
        return reader

    async def send(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        encoded = b"" if body is None else json.dumps(body).encode()
        reader = await self.begin(method, path, encoded, len(encoded))
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()[:-1]
        headers = dict(line.split(": ", 1) for line in lines)
        answer = await reader.readexactly(int(headers.get("content-length", 0)))
        while "transfer-encoding" in headers:
            size = int(await reader.readline(), 16)
            answer += (await reader.readexactly(size + 2))[:-2]
            if size == 0:
                break
        if headers.get("connection") == "close":
            self.close()
        return int(status.split()[1]), answer

    async def call(self, method: str, path: str, body: object = None) -> Any:
        status, answer = await self.send(method, path, body)
        if status >= 300:
            raise RuntimeError(f"{method} {path}: {answer.decode()}")
        return json.loads(answer)

    def close(self) -> None:
        if self.streams:
            # The event loop may have closed first.
            with suppress(RuntimeError):
                self.streams[1].transport.abort()
        self.streams = None

    def __del__(self) -> None:
        self.close()
