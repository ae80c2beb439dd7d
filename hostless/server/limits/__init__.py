"""The limits that keep a public server standing. Each has its row in docs/reference/limits.md.

Those for an address are generous, since a party shares one, and so does everyone who comes
through a tunnel that the owner has not named.
"""

from hostless.server.limits.quotas import Capacity
from hostless.server.limits.rates import Rate

# For each address.
REQUESTS = Rate(5000, 6000, "requests from your address")
NEW_ROOMS = Rate(100, 6, "new rooms from your address")
NEW_LEAGUES = Rate(20, 1, "new leagues from your address")
LEAGUE_READS = Rate(600, 120, "readings of leagues from your address")
LEAGUE_CHANGES = Rate(200, 30, "changes to leagues from your address")
REMOVALS = Rate(40, 1, "people removed from leagues from your address")
JOINS = Rate(1500, 120, "players joining from your address")
PHOTOS = Rate(200, 30, "photos from your address")
GREETINGS = Rate(200, 30, "sound checks from your address")
ESTIMATES = Rate(120, 30, "estimates from your address")
FILES = Rate(100, 10, "files from your address")
BOARD_CHECKS = Rate(600, 240, "checks of boards from your address")
MEDIA = Rate(300, 20, "pictures and sounds from your address")
RECORDS = Rate(600, 120, "standings and QR codes from your address")
RECOGNISER_PIECES = Rate(40_000, 4000, "pieces of the recogniser for your address")
WRONG_GUESSES = Rate(100, 3, "wrong room codes or keys from your address")
WRONG_PASSPHRASES = Rate(10, 1, "wrong passphrases from your address")
ROOMS_IN_USE = Capacity(60, "rooms are in use from your address")
SESSIONS = Capacity(1500, "pages are connected from your address", in_all=8000)
TCP_CONNECTIONS = Capacity(5000, "connections from your address", in_all=20_000)
ARRIVING_PHOTOS = Capacity(60, "photos are arriving from your address", in_all=100)
ARRIVING_MEDIA = Capacity(6, "pictures and sounds are arriving from your address")
BOARDS_IN_HAND = Capacity(10, "boards are being read for your address", in_all=40)

# For each room or seat.
WATCHERS = Capacity(100, "screens are watching this room")
SCREENS = Capacity(10, "screens are open with this room's key")
CONSOLES = Capacity(20, "consoles are open on this room")
TABS = Capacity(10, "pages are open on this seat")
SEAT_PHOTOS = Rate(20, 2, "photos for this seat")
SEAT_GREETINGS = Rate(20, 6, "sound checks for this seat")
SEAT_REQUESTS = Rate(5, 1, "requests for this seat from your address")
RESPELLINGS = Rate(10, 2, "changes of name from this seat")

# For each connection.
LARGEST_PACKET = 64 * 1024
MESSAGES = Rate(200, 40 * 60, "messages at once")
FLOOD = Rate(1000, 100 * 60, "messages, so this connection was closed")
BEFORE_JOINING = Rate(20, 6, "messages before joining a room")
REQUESTS_A_SESSION = 8
JOIN_SECONDS = 20.0
IDLE_SECONDS = 75.0
PHOTO_SECONDS = 120.0
