"""The process that reads one uploaded file for a server, at a low priority."""

from hostless.child import Parent
from hostless.server.routes.uploads.jobs import Job, do

if __name__ == "__main__":
    server = Parent()
    server.send(do(server.receive(Job), server.send))
