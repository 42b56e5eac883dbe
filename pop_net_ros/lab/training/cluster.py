"""The processes of one run: one, or as many as `torchrun` started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel


def is_leader() -> bool:
    """Whether this is the process that writes and reports."""
    return os.environ.get("RANK", "0") == "0"


@dataclass(frozen=True)
class Cluster:
    """This process's place among them."""

    rank: int
    size: int
    device: torch.device
    cores: int  # its share of this machine's

    @property
    def on_gpu(self) -> bool:
        """Whether the networks run on a GPU."""
        return self.device.type == "cuda"

    @property
    def has_bfloat16(self) -> bool:
        """Whether the hardware has it. Emulated, it is slower than float32."""
        return torch.cuda.is_bf16_supported(False) if self.on_gpu else torch.cpu._is_avx512_bf16_supported()

    @property
    def renderers(self) -> int:
        """How many of the cores draw scenes, in processes of their own. With none, this process draws them."""
        return self.cores - 1 if self.on_gpu else (self.cores + 1) // 3

    def shared(self, network: nn.Module) -> nn.Module:
        """The network, with the leader's weights and everybody's gradients."""
        return DistributedDataParallel(network) if self.size > 1 else network

    def mean(self, values: list[float]) -> list[float]:
        """The same numbers in every process, so that all take the same steps and stop together."""
        total = torch.tensor(values, dtype=torch.float64, device=self.device)
        if self.size > 1:
            distributed.all_reduce(total)
        return (total / self.size).tolist()


@contextmanager
def joined() -> Iterator[Cluster]:
    """Take part in the run."""
    rank = int(os.environ.get("RANK", 0))
    size = int(os.environ.get("WORLD_SIZE", 1))
    local_rank = int(os.environ.get("LOCAL_RANK", 0))
    local_size = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    device = torch.device("cuda", local_rank) if torch.cuda.is_available() else torch.device("cpu")
    if device.type == "cuda":
        torch.cuda.set_device(device)
    if size > 1:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield Cluster(rank, size, device, max(1, len(os.sched_getaffinity(0)) // local_size))
    finally:
        if size > 1:
            distributed.destroy_process_group()
