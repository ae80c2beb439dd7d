"""The process that works out estimates for a server, at a low priority."""

from hostless.child import Parent
from hostless.sim.estimate import estimate
from hostless.sim.match import Trial

if __name__ == "__main__":
    server = Parent()
    while True:
        server.send(estimate(server.receive(Trial)))
