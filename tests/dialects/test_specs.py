"""What holds of all shipped specs."""

import pytest

from opweave.support.bulk import in_bulk
from tools.census import census


@pytest.mark.parametrize("release", [15, 22])
def test_ops_are_finished_described_and_nearly_free_of_syntax_hooks(release):
    counts = in_bulk(list, census(release))
    ops = [op for count in counts for op in count.ops]
    assert [op.full_name for op in ops if op.docs.unfinished or not op.docs.summary] == []
    # A family may hold what two releases share of one op, but its summary must not serve several ops.
    inherited = [op.docs.summary for op in ops if op.docs.summary in [family.summary for family in op.families]]
    assert len(inherited) == len(set(inherited))
    assert sum(count.syntax_hooks for count in counts) <= 0.03 * len(ops)
