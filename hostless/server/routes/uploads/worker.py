"""The process that reads one uploaded file for a server, at a low priority."""

from hostless.child import Parent
from hostless.server.routes.uploads.jobs import Job, WorkerMessage, do

if __name__ == "__main__":
    server = Parent()
    server.send(WorkerMessage(do(server.receive(Job), lambda body: server.send(WorkerMessage(body)))))
