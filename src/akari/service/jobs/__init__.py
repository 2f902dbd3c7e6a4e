"""What each route does, inside a worker. A job takes a request's fields and gives a JSON object."""

from typing import Any

Json = dict[str, Any]
