"""The course of the Learn page."""

from akari.service.jobs import Json
from akari.service.requests import Request
from akari.tutor.course import stages


def course(_: Request) -> Json:
    return {"stages": [stage.to_json() for stage in stages()]}
