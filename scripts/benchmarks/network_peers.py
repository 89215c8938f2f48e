"""Runs a YuNet file in other runtimes, for network.py.

Each function takes the file, a BGR picture and a number of threads. It returns a function that computes the
network's twelve outputs. The runtimes are imported on use, because each is optional.
"""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

OUTPUTS = [f"{kind}_{stride}" for kind in ("cls", "obj", "bbox", "kps") for stride in (8, 16, 32)]

Peer = Callable[[], list[Any]]


def network_input(picture: MatLike) -> NDArray[np.float32]:
    """Pads a picture with black to multiples of 32, and lays it out as one batch of three planes."""
    height, width = picture.shape[:2]
    padded = np.pad(picture, ((0, -height % 32), (0, -width % 32), (0, 0)))
    return np.ascontiguousarray(padded.transpose(2, 0, 1)[None], np.float32)


def expected_outputs(model: Path, picture: MatLike) -> list[MatLike]:
    """Returns the outputs as OpenCV computes them."""
    network = cv2.dnn.readNet(str(model))
    network.setInput(network_input(picture))
    return list(network.forward(OUTPUTS))


def resized_model(model: Path, shape: tuple[int, ...]) -> bytes:
    """Returns the file with another input shape. It declares 640x640, and most runtimes insist on that."""
    file = import_module("onnx").load(model)
    for side, length in zip(file.graph.input[0].type.tensor_type.shape.dim, shape, strict=True):
        side.dim_value = length
    for output in file.graph.output:
        output.type.tensor_type.ClearField("shape")
    del file.graph.value_info[:]
    return bytes(file.SerializeToString())


def onnx_runtime(model: Path, picture: MatLike, threads: int) -> Peer:
    runtime, planes = import_module("onnxruntime"), network_input(picture)
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    session = runtime.InferenceSession(resized_model(model, planes.shape), options, ["CPUExecutionProvider"])
    feed = {session.get_inputs()[0].name: planes}
    return lambda: session.run(OUTPUTS, feed)


def torch_network(model: Path, layout: object) -> Callable[[Any], list[Any]]:
    """Translates the file's nodes into PyTorch's operations on the GPU."""
    onnx, torch = import_module("onnx"), import_module("torch")
    graph, functional = onnx.load(model).graph, torch.nn.functional
    arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {name: torch.tensor(array).cuda() for name, array in arrays.items()}
    weights |= {name: tensor.contiguous(memory_format=layout) for name, tensor in weights.items() if tensor.ndim == 4}

    def forward(planes: object) -> list[Any]:
        values = {graph.input[0].name: planes, **weights}
        for node in graph.node:
            first, *rest = (values.get(name) for name in node.input)
            assert first is not None
            options = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}
            match node.op_type:
                case "Conv":
                    result = functional.conv2d(
                        first, *rest, options["strides"], options["pads"][:2], groups=options["group"]
                    )
                case "MaxPool":
                    result = functional.max_pool2d(first, 2)
                case "Resize":
                    result = functional.interpolate(first, scale_factor=2)
                case "Transpose":
                    result = torch.permute(first, options["perm"])
                case "Reshape":
                    result = torch.reshape(first, arrays[node.input[1]].tolist())
                case name:
                    result = getattr(torch, name.lower())(first, *rest)
            values[node.output[0]] = result
        return [values[name] for name in OUTPUTS]

    return forward


def cudnn(model: Path, picture: MatLike, _threads: int, channels_last: bool = False) -> Peer:
    """One CUDA graph uploads the picture from pinned memory and runs the network. The outputs stay on the GPU."""
    torch = import_module("torch")
    if not torch.cuda.is_available():
        raise ImportError("PyTorch has no CUDA device")
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False
    layout = torch.channels_last if channels_last else torch.contiguous_format
    forward, (height, width) = torch_network(model, layout), picture.shape[:2]
    pinned = torch.from_numpy(picture).pin_memory()
    planes = torch.zeros(network_input(picture).shape, device="cuda").contiguous(memory_format=layout)

    def step() -> list[Any]:
        planes[0, :, :height, :width] = pinned.cuda(non_blocking=True).permute(2, 0, 1)
        return forward(planes)

    # cuDNN chooses its algorithms in the first runs, which it cannot do while a graph is being captured.
    for _ in range(3):
        step()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        outputs = step()

    # The graph holds only addresses. The default argument keeps the tensors at those addresses alive.
    def replay(_step: object = step) -> list[Any]:
        graph.replay()
        torch.cuda.synchronize()
        return outputs

    return replay
