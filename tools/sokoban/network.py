"""The denoiser: from a board with some cells hidden, the chances of each tile in every cell.

src/sokoban/model/network.rs runs the same network; a test pins its logits to this one's.
Nothing here knows how a box moves: it sees the visible tiles, their counts and which cells touch.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

SIDE = 8  # A Boxoban level is 10 by 10 with a solid border, which is left out.
CELLS = SIDE * SIDE
TILES = "# $.@"
WALL, FIRST_PIECE, HIDDEN = 0, 2, len(TILES)
PIECES = len(TILES) - FIRST_PIECE
MOST_COUNTED = 5  # Larger counts of one piece share this one's embedding.
PLANES = HIDDEN + 3  # The tiles, "hidden", and the two planes of `connections`.

WIDTH, INNER, LAYERS, HEADS = 48, 96, 3, 2
BALANCING_ROUNDS = 3

Bitboards = NDArray[np.uint64]
STEP, ROW = np.uint64(1), np.uint64(SIDE)
BITS = STEP << np.arange(CELLS, dtype=np.uint64)
NOT_FIRST_COLUMN, NOT_LAST_COLUMN = np.uint64(0xFEFEFEFEFEFEFEFE), np.uint64(0x7F7F7F7F7F7F7F7F)


def flood(seeds: Bitboards, passable: Bitboards) -> Bitboards:
    """The passable cells joined to the first of the seeds."""
    cells = seeds & -seeds
    while True:
        sideways = cells << STEP & NOT_FIRST_COLUMN | cells >> STEP & NOT_LAST_COLUMN
        grown = (cells | sideways | cells << ROW | cells >> ROW) & passable
        if np.array_equal(grown, cells):
            return cells
        cells = grown


def connections(boards: Tensor) -> Tensor:
    """Two flags a cell: it can be joined to the visible floor; a wall on it would split that."""
    tiles = boards.cpu().numpy()
    passable = ((tiles != WALL) * BITS).sum(1, keepdims=True)
    floor = ((tiles != HIDDEN) * BITS).sum(1, keepdims=True) & passable
    joined = flood(floor, passable) & BITS != 0
    splits = floor & ~BITS & ~flood(floor & ~BITS, passable & ~BITS) != 0
    return torch.from_numpy(np.stack([joined, splits], -1)).to(boards.device)


def normalise(cells: Tensor) -> Tensor:
    return cells * torch.rsqrt(cells.square().mean(-1, keepdim=True) + 1e-5)


class FeedForward(nn.Module):
    """A feed-forward layer whose first matrix reads the 3 by 3 cells around each cell."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.up = nn.Linear(9 * inputs, INNER)  # Kept as a matrix, which is what Muon steps.
        self.down = nn.Linear(INNER, WIDTH, bias=False)

    def forward(self, cells: Tensor) -> Tensor:
        image = cells.unflatten(1, (SIDE, SIDE)).permute(0, 3, 1, 2)
        kernel = self.up.weight.view(INNER, 3, 3, -1).permute(0, 3, 1, 2)
        inner = functional.conv2d(image, kernel, padding=1).permute(0, 2, 3, 1).flatten(1, 2)
        return self.down(functional.relu(inner + self.up.bias).square())


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH, bias=False)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, cells: Tensor) -> Tensor:
        query, key, value = self.qkv(cells).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        # Spelt out: PyTorch's fused attention is several times slower on a CPU at this size.
        shares = (query @ key.mT * (WIDTH // HEADS) ** -0.5).softmax(-1)
        return self.out((shares @ value).transpose(1, 2).flatten(2))


class Layer(nn.Module):
    """A pre-norm transformer layer with a feed-forward on both sides of its attention."""

    def __init__(self) -> None:
        super().__init__()
        self.before, self.attention, self.after = (
            FeedForward(WIDTH),
            Attention(),
            FeedForward(WIDTH),
        )
        for last in (self.before.down, self.attention.out, self.after.down):
            nn.init.zeros_(last.weight)

    def forward(self, cells: Tensor) -> Tensor:
        for part in (self.before, self.attention, self.after):
            cells = cells + part(normalise(cells))
        return cells


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = FeedForward(PLANES)
        self.tile = nn.Linear(PLANES, WIDTH, bias=False)
        self.position = nn.Parameter(0.1 * torch.randn(CELLS, WIDTH))
        self.census = nn.Linear(PIECES * (MOST_COUNTED + 1) + 2, WIDTH, bias=False)
        self.layers = nn.Sequential(*(Layer() for _ in range(LAYERS)))
        self.head = nn.Linear(WIDTH, len(TILES))
        # Learnt: the log of how many of a piece are still to come, by how many are visible.
        self.to_come = nn.Parameter(torch.zeros(PIECES, MOST_COUNTED + 1))

    def forward(self, boards: Tensor, connected: Tensor) -> Tensor:
        """Log-probabilities [board, cell, tile] for [board, cell] and its `connections`."""
        tiles = functional.one_hot(boards, HIDDEN + 1).float()
        planes = torch.cat([tiles, connected.float()], -1)
        counts = tiles.sum(1)
        pieces = functional.one_hot(
            counts[:, FIRST_PIECE:HIDDEN].long().clamp(max=MOST_COUNTED), MOST_COUNTED + 1
        )
        census = torch.cat(
            [pieces.flatten(1), counts[:, WALL, None] / 16, counts[:, HIDDEN, None] / 16], -1
        )
        cells = self.position + self.tile(planes) + self.stem(planes) + self.census(census)[:, None]
        logits = self.head(normalise(self.layers(cells))).float().log_softmax(-1)

        # Over the hidden cells, a piece's chances should add up to the number still to come.
        to_come = (pieces * self.to_come).sum(-1)[:, None]
        for _ in range(BALANCING_ROUNDS):
            expected = (logits[..., FIRST_PIECE:].exp() * tiles[..., HIDDEN, None]).sum(
                1, keepdim=True
            )
            logits = (
                logits + functional.pad(to_come - (expected + 1e-9).log(), (FIRST_PIECE, 0))
            ).log_softmax(-1)
        return logits
