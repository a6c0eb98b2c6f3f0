"""Give agents a store's queries, by the Model Context Protocol on standard input and output."""

import argparse

from tripla.cli import answers
from tripla.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    with Store(arguments.store, read_only=True) as store:
        from tripla.integrations.mcp_server import mcp_server

        mcp_server(store).run()
    return 0
