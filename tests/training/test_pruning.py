import torch

from tripla.tagging.folder import Architecture
from tripla.tagging.schemes import RELATION_TAGS, ROLE_TAGS
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import Network
from tripla.training.pruning import pruned


def test_units_that_nothing_reads_go_first_and_change_no_score():
    torch.manual_seed(0)
    words = [f"w{letter}" for letter in "abcdefghijklmnop"]
    heads = {"relations": list(RELATION_TAGS), "roles": list(ROLE_TAGS)}
    network = Network(CompactEmbedder(words), Architecture(width=6, heads=heads)).eval()
    with torch.no_grad():
        for name, weight in network.named_parameters():
            if weight.dim() == 2 and weight.shape[1] in (6, 12) and "crfs" not in name:
                weight[:, 1::3] = 0
    batch = [[words[index] for index in row] for row in torch.randint(16, (40, 7))]
    narrow = pruned(network, 4, [batch]).eval()
    assert narrow.layers[0].hidden_size == 4
    before, after = (n.outputs["relations"](n.encode(batch)[0]) for n in (network, narrow))
    torch.testing.assert_close(after, before, atol=1e-4, rtol=0)
