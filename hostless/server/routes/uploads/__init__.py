"""Files of clues sent to the server: the routes, a queue, a worker that reads."""
