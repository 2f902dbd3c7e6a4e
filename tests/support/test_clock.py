import pytest

import akari
from akari.support.clock import Clock, check_time
from tests.samples import BY_LEVEL


def test_no_limit_outlasts_the_one_that_it_was_made_under():
    with Clock(0):
        for check in (check_time, Clock().check, Clock(60).check):
            with pytest.raises(akari.GaveUpError, match="time limit of 0 s"):
                check()
    assert Clock().remaining is None


def test_cases_that_run_out_of_time_are_not_blamed():
    hard = BY_LEVEL["hard"]
    late, stuck = akari.solve(hard, cases="1-4", timeout=0), akari.solve(hard, cases="1-4")
    assert (late.status, late.gave_up) == ("undecided", True)
    assert (stuck.status, stuck.gave_up) == ("undecided", False)
