"""From counters to results: pooling, statistics, the score and releases."""
