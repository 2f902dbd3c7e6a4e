"""What each route does.

A job has its route's name, takes the kind of request that its annotation names, and gives a JSON
object. The route's clock is already running, so a job passes on no time limit.
"""

from typing import Any

Json = dict[str, Any]
