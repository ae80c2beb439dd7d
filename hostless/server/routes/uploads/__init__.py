"""Files of clues sent to the server: the routes, a desk that queues them, a worker that reads."""

from hostless.server.routes.uploads.routes import Uploads

__all__ = ["Uploads"]
