"""Train the Sokoban model on Boxoban levels, by filling in hidden cells and nothing else.

The learning rate follows the clock, so a run ends fully decayed on time on any machine.
Run the same command again to resume from the checkpoint in the output folder.
"""

import argparse
import json
import lzma
import time
from pathlib import Path

import numpy as np
import torch
from network import CELLS, HIDDEN, SIDE, TILES, Network, connections
from safetensors.torch import save_file
from torch import Tensor

BATCH = 128
MATRIX_RATE, OTHER_RATE, COUNT_RATE = 2.5e-3, 2.5e-3, 3e-2
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 100
DECAY_SHARE = 0.75  # The rate falls linearly to zero over this last part of the run.
CHECKPOINT_SECONDS = 120
RAREST_HIDING = 0.15  # How often a wholly hidden board is drawn, relative to a nearly finished one.


def read_levels(folder: Path) -> Tensor:
    """The inner cells [level, cell] of every level in the folder's .txt and .txt.xz files."""
    rows: list[bytes] = []
    for path in sorted([*folder.glob("*.txt"), *folder.glob("*.txt.xz")]):
        text = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
        rows += (row for row in text.splitlines() if row.startswith(b"#"))
    side, symbols = SIDE + 2, b"".join(rows)
    if (
        not rows
        or len(rows) % side
        or {*map(len, rows)} != {side}
        or symbols.translate(None, TILES.encode())
    ):
        raise SystemExit(f"{folder} must hold Boxoban levels, 10 by 10, in .txt or .txt.xz files")
    tiles = np.frombuffer(
        symbols.translate(bytes.maketrans(TILES.encode(), bytes(range(len(TILES))))), np.uint8
    )
    return torch.from_numpy(tiles.reshape(-1, side, side)[:, 1:-1, 1:-1].reshape(-1, CELLS))


def hide(levels: Tensor) -> Tensor:
    """Hide from 1 to 64 cells of each level, evenly spread over the batch.

    The hidden share's density falls linearly, so most of the work goes to the last cells drawn.
    """
    quantiles = (torch.arange(len(levels)) + torch.rand(len(levels))) / len(levels)
    shares = (1 - (1 - quantiles * (1 - RAREST_HIDING**2)).sqrt()) / (1 - RAREST_HIDING)
    ranks = torch.rand(levels.shape).argsort(1)
    return levels.masked_fill(ranks <= shares[:, None] * CELLS, HIDDEN)


def loss_of(network: Network, levels: Tensor, boards: Tensor, connected: Tensor) -> Tensor:
    """Cross-entropy on the hidden cells, weighted so that every board adds about as much noise."""
    with torch.autocast(boards.device.type, torch.bfloat16):
        logits = network(boards, connected)
    hidden = (boards == HIDDEN).float()
    weights = hidden * hidden.sum(1, keepdim=True).rsqrt()
    return -(logits.gather(2, levels[..., None])[..., 0] * weights).sum() / weights.sum()


def optimisers_for(network: Network) -> list[torch.optim.Optimizer]:
    matrices, others = [], []
    for name, weight in network.named_parameters():
        if name.startswith(("layers", "stem")) and weight.ndim == 2:
            matrices.append(weight)
        elif weight is not network.to_come:
            others.append(weight)
    groups = [{"params": others}, {"params": [network.to_come], "lr": COUNT_RATE}]
    optimisers = [
        torch.optim.Muon(
            matrices, MATRIX_RATE, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.AdamW(
            groups, OTHER_RATE, betas=(0.9, 0.99), eps=1e-10, weight_decay=0, fused=True
        ),
    ]
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["peak"] = group["lr"]
    return optimisers


def export(network: Network, level: Tensor, folder: Path) -> None:
    """Write the weights at half precision, and what those weights give for a few boards."""
    weights = {name: weight.cpu().half() for name, weight in network.state_dict().items()}
    save_file(weights, folder / "model.safetensors")
    rounded = Network()
    rounded.load_state_dict(weights)
    ranks = torch.randperm(CELLS, generator=torch.Generator().manual_seed(0))
    boards = torch.stack(
        [level.long().masked_fill(ranks < count, HIDDEN) for count in (3, 20, 45, CELLS)]
    )
    with torch.no_grad():
        logits = rounded(boards, connections(boards))
    cases = [
        {
            "board": "".join(f"{TILES}?"[tile] for tile in board),
            "logits": [round(logit, 4) for logit in cells[board == HIDDEN].flatten().tolist()],
        }
        for board, cells in zip(boards, logits, strict=True)
    ]
    (folder / "logits.json").write_text(json.dumps(cases) + "\n")


def train(levels: Tensor, folder: Path, seconds: float) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = Network().to(device)
    optimisers = optimisers_for(network)
    parts, checkpoint = [network, *optimisers], folder / "checkpoint.pt"
    steps, elapsed, cpu_seconds = 0, 0.0, 0.0
    if checkpoint.exists():
        steps, elapsed, cpu_seconds, states = torch.load(checkpoint, device)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    torch.manual_seed(steps)
    compiled_loss = torch.compile(
        loss_of, options={"pattern_matcher": False}
    )  # Or it would fuse the attention.
    start, cpu_start = time.monotonic() - elapsed, time.process_time() - cpu_seconds

    while elapsed < seconds:
        losses, pause = [], min(elapsed + CHECKPOINT_SECONDS, seconds)
        while elapsed < pause:
            steps += 1
            batch = levels[torch.randint(len(levels), (BATCH,))].long()
            boards = hide(batch).to(device)
            loss = compiled_loss(network, batch.to(device), boards, connections(boards))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            rate = min(steps / WARM_UP_STEPS, 1, (1 - elapsed / seconds) / DECAY_SHARE)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = rate * group["peak"]
                optimiser.step()
                optimiser.zero_grad()
            losses.append(loss.item())
            elapsed = time.monotonic() - start
        cpu_seconds = time.process_time() - cpu_start
        draft = checkpoint.with_suffix(".draft")
        torch.save((steps, elapsed, cpu_seconds, [part.state_dict() for part in parts]), draft)
        draft.replace(checkpoint)
        export(network, levels[0], folder)
        progress = (
            f"{elapsed / 60:.0f} min, {cpu_seconds / 60:.1f} core-min, {steps * BATCH:,} boards"
        )
        print(f"{progress}, loss {np.mean(losses):.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "levels", type=Path, help="a folder of Boxoban levels, such as medium/train"
    )
    parser.add_argument(
        "output", type=Path, help="a folder for the checkpoint, the weights and their logits"
    )
    parser.add_argument(
        "--minutes", type=float, default=90, help="the whole run's length (default: %(default)s)"
    )
    arguments = parser.parse_args()
    levels = read_levels(arguments.levels)
    arguments.output.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    train(levels, arguments.output, 60 * arguments.minutes)


if __name__ == "__main__":
    main()
