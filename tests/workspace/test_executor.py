import time

from scribeindex.executor import open_pool


def test_a_task_is_sent_as_it_was_when_it_was_submitted():
    with open_pool(2) as pool:
        # With the workers busy and the queue full, the standard executor would copy the task only later.
        for _ in range(6):
            pool.executor.submit(time.sleep, 0.1)
        words = ["kein", "Fieber"]
        counted = pool.executor.submit(len, words)
        words.clear()
        assert counted.result() == 2
