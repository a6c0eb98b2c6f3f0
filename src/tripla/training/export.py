"""Writes a compact network as int8 ONNX, and reads it back for fine-tuning.

ONNX Runtime's int8 LSTM scales its inputs and states by the extremes of the whole batch, which
would make a sentence's facts depend on its neighbours. So every input and every LSTM gets two
more units, the pins, which always hold the largest and the smallest possible value. The scales
are then constants, and no other unit reads the pins.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from tripla.tagging import folder as files
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import MAX_OFFSET, BiLstm, Network, RoleHead

Array = NDArray[Any]

# Seven bits, because processors without VNNI add pairs of 8-bit products in 16 bits.
_WEIGHT_LIMIT = 63
_STATE_SCALE = 1 / 127
_GATES = [0, 3, 1, 2]  # PyTorch's input, forget, cell, output, in ONNX's order
_SATURATED = 30.0
_DIRECTIONS = ("l0", "l0_reverse")


def _unpinned(size: int, halves: int) -> Array:
    """Where a layer's real inputs stand among its pinned ones."""
    each = size // halves
    return np.arange(size) + 2 * (np.arange(size) // each)


def _gate_columns(width: int) -> Array:
    """Where PyTorch's gate rows stand among the pinned gate columns."""
    return (np.argsort(_GATES)[:, None] * (width + 2) + np.arange(width)).ravel()


class _Graph:
    def __init__(self, network: Network) -> None:
        self.name_of = {module: name for name, module in network.named_modules()}
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: Array, name: str = "") -> str:
        name = name or f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def node(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def weights(self, name: str, matrix: Array) -> tuple[str, str, str]:
        """Integers, a scale per column and the zero points, for (..., inputs, outputs)."""
        scale = (np.abs(matrix).max(-2) / _WEIGHT_LIMIT).clip(1e-9).astype(np.float32)
        integers = np.round(matrix / scale[..., None, :]).astype(np.int8)
        zeros = self.constant(np.zeros(scale.shape, np.int8))
        return self.constant(integers, name), self.constant(scale, f"{name}.scale"), zeros

    def lstm(self, lstm: BiLstm, inputs: str, halves: int) -> str:
        """(time, batch, pinned inputs) to (time, batch, pinned states)."""
        name, width = self.name_of[lstm], lstm.hidden_size
        rows, columns = _unpinned(lstm.input_size, halves), _gate_columns(width)
        across = np.zeros((2, lstm.input_size + 2 * halves, 4 * (width + 2)))
        along = np.zeros((2, width + 2, 4 * (width + 2)))
        gates = np.zeros((2, 8, width + 2), np.float32)
        gates[:, :4, width:] = _SATURATED
        gates[:, 3, -1] = -_SATURATED
        bias = gates.reshape(2, -1)
        own = {key: value.numpy(force=True) for key, value in lstm.named_parameters()}
        for side, suffix in enumerate(_DIRECTIONS):
            across[side][np.ix_(rows, columns)] = own[f"weight_ih_{suffix}"].T
            along[side][:width, columns] = own[f"weight_hh_{suffix}"].T
            bias[side, columns] = own[f"bias_ih_{suffix}"] + own[f"bias_hh_{suffix}"]
        w, *w_scale = self.weights(f"{name}.across", across)
        r, *r_scale = self.weights(f"{name}.along", along)
        states = self.node(
            "DynamicQuantizeLSTM",
            *(
                inputs,
                w,
                r,
                self.constant(bias, f"{name}.bias"),
                "",
                "",
                "",
                "",
                *w_scale,
                *r_scale,
            ),
            domain="com.microsoft",
            direction="bidirectional",
            hidden_size=width + 2,
        )
        by_batch = self.node("Transpose", states, perm=[0, 2, 1, 3])
        return self.node("Reshape", by_batch, self.constant(np.array([0, 0, -1])))

    def quantised(self, states: str, output: str = "") -> str:
        return self.node("QuantizeLinear", states, *self._state_scale(), output=output)

    def _state_scale(self) -> tuple[str, str]:
        return self.constant(np.array(_STATE_SCALE, np.float32)), self.constant(
            np.array(128, np.uint8)
        )

    def linear(self, layer: nn.Module, states: str, output: str = "") -> str:
        """A linear layer over the quantised, pinned states of a BiLSTM."""
        assert isinstance(layer, nn.Linear)
        name = self.name_of[layer]
        matrix = np.zeros((layer.in_features + 4, layer.out_features))
        matrix[_unpinned(layer.in_features, 2)] = layer.weight.numpy(force=True).T
        integers, scale, zeros = self.weights(f"{name}.weight", matrix)
        state_scale, state_zero = self._state_scale()
        bias = self.constant(layer.bias.numpy(force=True), f"{name}.bias")
        inputs = (states, integers, state_scale, scale, state_zero, zeros, bias)
        return self.node("MatMulIntegerToFloat", *inputs, domain="com.microsoft", output=output)

    def save(self, path: Path, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        kinds = {
            "states": TensorProto.UINT8,
            "anchor": TensorProto.UINT8,
            "offsets": TensorProto.INT64,
        }
        ends = [
            [helper.make_tensor_value_info(n, kinds.get(n, TensorProto.FLOAT), None) for n in names]
            for names in (inputs, outputs)
        ]
        graph = helper.make_graph(self.nodes, path.stem, ends[0], ends[1], self.constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(
            helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()
        )


def _export_encoder(network: Network, path: Path) -> None:
    graph, states = _Graph(network), "vectors"
    for depth, layer in enumerate(network.layers):
        assert isinstance(layer, BiLstm)
        states = graph.lstm(layer, states, halves=2 if depth else 1)
    states = graph.quantised(states, "states")
    outputs = [graph.linear(layer, states, head) for head, layer in network.outputs.items()]
    if network.role_head:
        outputs += [graph.linear(network.role_head.as_word, states, "as_word"), states]
    graph.save(path, ["vectors"], outputs)


def _export_roles(network: Network, head: RoleHead, path: Path) -> None:
    graph = _Graph(network)
    limits = [graph.constant(np.array(limit)) for limit in (-MAX_OFFSET, MAX_OFFSET)]
    rows = graph.node("Add", graph.node("Clip", "offsets", *limits), limits[1])
    offsets = graph.constant(head.offsets.weight.numpy(force=True), "role_head.offsets.weight")
    inputs = graph.node("Mul", "as_word", graph.linear(head.anchor_gain, "anchor"))
    inputs = graph.node("Add", inputs, graph.linear(head.anchor_shift, "anchor"))
    inputs = graph.node("Tanh", graph.node("Add", inputs, graph.node("Gather", offsets, rows)))
    # A little past 1, which the approximate tanh may pass too.
    for pin in (1.001, -1.001):
        widen = graph.constant(np.array([0, 0, 0, 0, 0, 1]))
        inputs = graph.node("Pad", inputs, widen, graph.constant(np.array(pin, np.float32)))
    states = graph.quantised(graph.lstm(head.lstm, inputs, halves=1))
    graph.linear(head.tags, states, "roles")
    votes = graph.node("ReduceMax", graph.linear(head.status, states), axes=[0], keepdims=0)
    graph.node("Add", votes, graph.linear(head.anchor_status, "anchor"), output="statuses")
    graph.save(path, ["as_word", "anchor", "offsets"], ["roles", "statuses"])


def export(network: Network, folder: Path) -> None:
    """Write the weights and the vocabulary into an existing folder."""
    embedder = network.embedder
    assert isinstance(embedder, CompactEmbedder)
    _export_encoder(network, folder / files.ENCODER)
    if network.role_head:
        _export_roles(network, network.role_head, folder / files.ROLES)
    table = embedder.table().numpy(force=True)
    scale = np.float32(np.abs(table).max() / 127)
    arrays: dict[str, Any] = {
        f"{h}.transitions": t for h, t in network.scorer().transitions.items()
    }
    integers = np.round(table / scale).astype(np.int8)
    np.savez(folder / files.ARRAYS, table=integers, table_scale=scale, **arrays)
    (folder / files.VOCABULARY).write_text(
        "".join(f"{w}\n" for w in embedder.vocabulary.words), "utf-8"
    )


def restore(folder: Path, architecture: files.Architecture) -> Network:
    """The network of an exported folder, with its weights as floats again."""
    words = (folder / files.VOCABULARY).read_text("utf-8").splitlines()
    network = Network(CompactEmbedder(words), architecture)
    stored: dict[str, Array] = {}
    for file in [files.ENCODER] + [files.ROLES] * ("roles" in architecture.heads):
        graph = onnx.load_model_from_string((folder / file).read_bytes()).graph
        stored |= {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}

    def matrix(name: str) -> Array:
        floats: Array = stored[name] * stored[f"{name}.scale"][..., None, :]
        return floats

    with np.load(folder / files.ARRAYS) as arrays:
        state = {"embedder.rows.weight": arrays["table"] * arrays["table_scale"]}
        state |= {f"crfs.{head}.weight": arrays[f"{head}.transitions"] for head in network.crfs}
    for name, module in network.named_modules():
        if isinstance(module, BiLstm):
            across, along = matrix(f"{name}.across"), matrix(f"{name}.along")
            rows = _unpinned(module.input_size, (across.shape[1] - module.input_size) // 2)
            columns = _gate_columns(module.hidden_size)
            for side, suffix in enumerate(_DIRECTIONS):
                state[f"{name}.weight_ih_{suffix}"] = across[side][np.ix_(rows, columns)].T
                state[f"{name}.weight_hh_{suffix}"] = along[side][:-2, columns].T
                state[f"{name}.bias_ih_{suffix}"] = stored[f"{name}.bias"][side, columns]
                state[f"{name}.bias_hh_{suffix}"] = np.zeros(len(columns))
        elif isinstance(module, nn.Linear) and not name.startswith("arc_head"):
            state[f"{name}.weight"] = matrix(f"{name}.weight")[_unpinned(module.in_features, 2)].T
            state[f"{name}.bias"] = stored[f"{name}.bias"]
        elif isinstance(module, nn.Embedding):
            state[f"{name}.weight"] = stored[f"{name}.weight"]
    network.load_state_dict(
        {name: torch.tensor(value) for name, value in state.items()}, strict=False
    )
    return network.eval()
