"""The process that works out estimates for a server, at a low priority."""

from hostless.child import Parent
from hostless.show.settings import Settings
from hostless.sim.estimate import estimate

if __name__ == "__main__":
    server = Parent()
    while True:
        server.send(estimate(*server.receive(tuple[Settings, int])))
