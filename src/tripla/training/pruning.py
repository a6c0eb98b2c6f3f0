"""Narrows a trained network's BiLSTMs, keeping as much of what it knows as can be.

The units that others predict best go first, as in Optimal Brain Surgeon (Hassibi and Stork).
Whatever read a removed unit then reads its least-squares estimate from the units that stay.
"""

from collections.abc import Sequence

import torch
from msgspec.structs import replace

from tripla.training.network import BiLstm, Network

_DIRECTIONS = ("l0", "l0_reverse")
_RIDGE = 1e-4


@torch.no_grad()
def pruned(old: Network, width: int, batches: Sequence[Sequence[Sequence[str]]]) -> Network:
    """A copy with `width` units a direction. Each batch holds sentences of one length."""
    weights = {name: value.clone() for name, value in old.state_dict().items()}
    size, last = old.architecture.width, len(old.layers) - 1
    for depth, states in enumerate(_states(old.eval(), batches)):
        readers = _head_layers(old) if depth == last else _input_layers(depth + 1)
        outgoing = torch.cat([weights[name] for name, _ in readers])
        kept = []
        for side, suffix in enumerate(_DIRECTIONS):
            half, own = slice(side * size, (side + 1) * size), f"layers.{depth}.%s_{suffix}"
            reading = torch.cat([outgoing[:, half], weights[own % "weight_hh"]])
            units = _best_units(states[:, half], reading, width)
            _refit(weights, [(own % "weight_hh", own % "bias_hh")], states[:, half], units)
            gates = torch.cat([units + gate * size for gate in range(4)])
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh"):
                weights[own % name] = weights[own % name][gates]
            kept.append(units + side * size)
        _refit(weights, readers, states, torch.cat(kept))
    new = Network(old.embedder, replace(old.architecture, width=width))
    new.load_state_dict(weights)
    return new


def _states(network: Network, batches: Sequence[Sequence[Sequence[str]]]) -> list[torch.Tensor]:
    """For each layer, (tokens, 2 * width)."""
    found: list[list[torch.Tensor]] = [[] for _ in network.layers]
    for batch in batches:
        states = network.embedder(batch)
        for layer, seen in zip(network.layers, found, strict=True):
            assert isinstance(layer, BiLstm)
            seen.append((states := layer(states)[0]).flatten(0, 1))
    return [torch.cat(seen) for seen in found]


def _input_layers(depth: int) -> list[tuple[str, str]]:
    return [(f"layers.{depth}.weight_ih_{d}", f"layers.{depth}.bias_ih_{d}") for d in _DIRECTIONS]


def _head_layers(network: Network) -> list[tuple[str, str]]:
    """The names of the weight and bias of each layer that reads the encoder's output."""
    layers = [f"outputs.{head}" for head in network.outputs]
    if network.role_head:
        inner = ("as_word", "anchor_gain", "anchor_shift", "anchor_status")
        layers += ["arc_head.ends", *(f"role_head.{name}" for name in inner)]
    return [(f"{layer}.weight", f"{layer}.bias") for layer in layers]


def _covariance(states: torch.Tensor) -> torch.Tensor:
    return states.T.cov().double() + _RIDGE * torch.eye(states.shape[1])


def _best_units(states: torch.Tensor, reading: torch.Tensor, width: int) -> torch.Tensor:
    """The units whose loss would change `states @ reading.T` most."""
    precision, reading = _covariance(states).inverse(), reading.double()
    kept = torch.ones(states.shape[1], dtype=torch.bool)
    for _ in range(len(kept) - width):
        costs = reading.square().sum(0) / precision.diagonal()
        unit = int(costs.masked_fill(~kept, torch.inf).argmin())
        estimate = precision[unit] / precision[unit, unit]
        reading = reading - reading[:, unit, None] * estimate
        precision = precision - precision[:, unit, None] * estimate
        kept[unit] = False
    return kept.nonzero()[:, 0]


def _refit(
    weights: dict[str, torch.Tensor],
    layers: list[tuple[str, str]],
    states: torch.Tensor,
    kept: torch.Tensor,
) -> None:
    """Make these linear layers read the kept units alone."""
    covariance, mean = _covariance(states), states.mean(0)
    estimate = torch.linalg.solve(covariance[kept][:, kept], covariance[kept]).T.float()
    for weight, bias in layers:
        narrow = weights[weight] @ estimate
        weights[bias] = weights[bias] + weights[weight] @ mean - narrow @ mean[kept]
        weights[weight] = narrow
