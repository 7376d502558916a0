"""Fixtures for every test that needs a running server. Those for a browser are in browser/conftest.py."""

import pytest
from servers import Server, tableside_command


@pytest.fixture(scope="session")
def site():
    """`tableside serve` on the bundled lessons."""
    with Server(tableside_command("serve")) as server:
        yield server


@pytest.fixture
def serve():
    """`serve(folder)` runs `tableside serve` on another folder until the test ends."""
    servers = []

    def start(folder, *flags):
        servers.append(Server(tableside_command("serve", folder, *flags)))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
