"""All of the server that relies on the insides of python-socketio, python-engineio and aiohttp.

Their public interfaces cannot bound a client's queue, or count connections and packets before they
are handled. pyproject.toml caps their versions: run tests/server with --all before raising a cap.
"""
