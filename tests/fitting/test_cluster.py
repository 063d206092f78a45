"""A real scheduler and two worker processes on loopback."""

import os
import signal
import threading

import dials
import pytest

import catcanon
from catcanon.harness.participants.sources import EXAMPLE

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster():
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **settings) as started:
        yield started


def test_participants_are_fitted_on_a_cluster_as_they_are_here(cluster, write):
    model = write("outside/mine.py", catcanon.load_model("alcove").source)
    adapter = catcanon.load_model(model)
    model.unlink()
    there = catcanon.fit(adapter, EXAMPLE, effort="quick", scheduler=cluster.scheduler_address)
    here = catcanon.fit(adapter, EXAMPLE, effort="quick")
    assert len(here.fits) > 1
    assert [(f.parameters, f.criteria) for f in there.fits] == [(f.parameters, f.criteria) for f in here.fits]


def test_a_cluster_gives_the_local_results_even_if_a_worker_is_killed(cluster, write, tmp_path):
    model = write("outside/dial.py", dials.model("return p.x if n == 1 else p.y", names="xy"))
    files = [write(f"outside/p{n}.yaml", dials.phenomenon("score > 0.7", n, human=0.8)) for n in (1, 2)]
    adapter, phenomena = catcanon.load_model(model), [catcanon.load_phenomenon(file) for file in files]
    for path in (model, *files):  # the workers get them with each task, not from a shared disk
        path.unlink()
    options = {"phenomena": phenomena, "effort": "quick", "jobs": 1}
    catcanon.benchmark(adapter, out=tmp_path / "local", **options)

    with distributed.Client(cluster) as client:
        victim, killed = min(client.run(os.getpid).values()), threading.Event()

        def kill_midway(model, message, finished):
            if "refining, step 2" in message and not killed.is_set():
                killed.set()
                threading.Timer(0.05, os.kill, (victim, signal.SIGKILL)).start()

        address = cluster.scheduler_address
        catcanon.benchmark(
            adapter, out=tmp_path / "cluster", scheduler=address, report=kill_midway, **options
        )
        audit = catcanon.audit(adapter, out=tmp_path / "cluster", scheduler=address, **options)
        assert killed.is_set() and victim not in client.run(os.getpid).values()
    assert (tmp_path / "cluster/dial.json").read_text() == (tmp_path / "local/dial.json").read_text()
    assert audit == catcanon.audit(adapter, out=tmp_path / "local", **options)
