"""`hostless serve`."""

from pathlib import Path
from typing import Annotated

import typer

from hostless import folders
from hostless.cli.options import DataFolder
from hostless.errors import UserError

MOST_STORED_MB = 2000


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps it to this machine.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port for http. 0 takes any free port.")
    ] = 8000,
    https: Annotated[
        bool, typer.Option(help="Also serve https, without which phones get no microphone.")
    ] = True,
    https_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default the one after --port, or any free port."),
    ] = None,
    cert: Annotated[
        Path | None,
        typer.Option(help="A certificate chain (PEM), in place of the one that Hostless makes."),
    ] = None,
    key: Annotated[
        Path | None, typer.Option(help="That certificate's private key (PEM, no passphrase).")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(help="Your domain or tunnel, such as https://quiz.example.org, for links."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS_OR_NETWORK",
            help="A proxy or tunnel whose X-Forwarded headers are believed. Can be repeated.",
        ),
    ] = None,
    passphrase_file: Annotated[
        Path | None,
        typer.Option(help="Holds a passphrase for opening rooms. Or set HOSTLESS_PASSPHRASE."),
    ] = None,
    most_stored: Annotated[
        int,
        typer.Option(min=1, metavar="MB", help="Past this much, new rooms and photos are refused."),
    ] = MOST_STORED_MB,
    code_letters: Annotated[
        str | None,
        typer.Option(help="First letters for its room codes, as one of several behind a proxy."),
    ] = None,
    recogniser_files: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            metavar="FOLDER",
            help="Has the files of the pages' recogniser, so that they are not downloaded.",
        ),
    ] = None,
    data: DataFolder = None,
) -> None:
    """Start the server and print the address to open."""
    from hostless.server.app import run
    from hostless.server.network.listeners import Https, Listeners
    from hostless.server.policy import Policy, read_letters, read_passphrase

    if not https and (cert or key or https_port is not None):
        raise UserError("--no-https cannot go with --cert, --key or --https-port.")
    if cert and not key:
        raise UserError("--cert needs --key, the certificate's private key.")
    if key and not cert:
        raise UserError("--key needs --cert, the certificate that it belongs to.")
    secure = Https(https_port, (cert, key) if cert and key else None) if https else None
    letters, passphrase = read_letters(code_letters), read_passphrase(passphrase_file)
    policy = Policy(letters, passphrase, most_stored, recogniser_files)
    listeners = Listeners(host, port, secure, public_url, trusted_proxy or ())
    run(listeners, data or folders.default_data(), policy)
