"""A Dask cluster that listens on 127.0.0.1 alone, on free ports, with no dashboard."""

import logging

from distributed import LocalCluster


def loopback_cluster(workers, **more):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp://",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "allowed_failures": 1},
        silence_logs=logging.CRITICAL,
        **more,
    )
