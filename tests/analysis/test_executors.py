from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

import pytest
from pandas.testing import assert_frame_equal
from situations import reached

import tableside as ts


@contextmanager
def dask_cluster():
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client.get_executor()


@pytest.mark.parametrize(
    "pool",
    [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(1, get_context("spawn")), dask_cluster],
    ids=["threads", "processes", "dask"],
)
def test_an_executor_gives_the_same_rows(pool):
    questions = [
        (ts.wallachen, 120, "random"),
        (reached(ts.wallachen, "play"), 260_000, "random"),
        (reached(ts.tarokk, "play").view(1), 3, "basic"),
        (ts.kqj, 3, ts.bot("kqj")),
        (ts.tallyup, 3, "basic"),
    ]
    with pool() as executor:
        for question in questions:
            assert_frame_equal(
                ts.simulate(*question, seed=4, executor=executor), ts.simulate(*question, seed=4)
            )


def test_an_interrupt_cancels_the_work_that_is_waiting():
    started = []

    def start(rng):
        started.append(rng)
        return ts.wallachen.deal(seed=rng)

    def interrupt(done, total):
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as executor, pytest.raises(KeyboardInterrupt) as held:
        ts.simulate(start, 10**6, "random", executor=executor, progress=interrupt)
    # A notebook keeps the traceback too, so the cancelling cannot wait for it to be collected.
    assert held.traceback
    assert len(started) < 3000


def test_a_policy_that_cannot_reach_a_process_is_an_error_and_no_hang():
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as executor,
        pytest.raises(Exception, match=r"pickle|local"),
    ):
        ts.simulate(ts.wallachen, 2, lambda view: view.legal()[0], executor=executor)
