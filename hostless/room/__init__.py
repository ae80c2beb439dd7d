"""Matches at run time: for each, a queue that steps the show, commits, and only then acts."""

from hostless.room.audience import Viewer
from hostless.room.clock import Clock
from hostless.room.dealer import Dealer
from hostless.room.room import Room
from hostless.room.rooms import Rooms
from hostless.room.services import Services
from hostless.room.voices import read_voices

__all__ = ["Clock", "Dealer", "Room", "Rooms", "Services", "Viewer", "read_voices"]
