"""The process that checks and writes boards for a server, at a low priority."""

from hostless.child import Parent
from hostless.server.routes.boards.jobs import Job, do

if __name__ == "__main__":
    server = Parent()
    while True:
        server.send(do(server.receive(Job)))
