"""The process that reads one uploaded file for a server, at a low priority."""

from hostless.child import Parent
from hostless.server.routes.uploads.jobs import Job, Letter, do

if __name__ == "__main__":
    server = Parent()
    server.send(Letter(do(server.receive(Job), lambda news: server.send(Letter(news)))))
