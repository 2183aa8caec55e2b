//! The forward pass of `tools/sokoban/network.py`, under the same names. A test pins the two together.
//!
//! Activations have a row for each cell. Matrices are kept transposed, a row for each input.

use half::f16;
use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use safetensors::SafeTensors;

use crate::sokoban::Board;

const WEIGHTS: &[u8] = include_bytes!("../../../data/sokoban/model.safetensors");
const LAYERS: usize = 3;
const HEADS: usize = 2;
const BALANCING_ROUNDS: usize = 3;
/// Wall and floor come before the pieces.
const FIRST_PIECE: usize = 2;

type Matrix = Array2<f32>;

pub struct Network {
    stem: FeedForward,
    tile: Matrix,
    position: Matrix,
    census: Matrix,
    layers: [(FeedForward, Attention, FeedForward); LAYERS],
    head: Matrix,
    head_bias: Matrix,
    to_come: Matrix,
}

impl Default for Network {
    /// The weights that are built in.
    fn default() -> Self {
        let file = Weights(SafeTensors::deserialize(WEIGHTS).expect("the weights are whole"));
        let layer = |index| {
            (
                FeedForward::new(&file, &format!("layers.{index}.before")),
                Attention::new(&file, &format!("layers.{index}.attention")),
                FeedForward::new(&file, &format!("layers.{index}.after")),
            )
        };
        Self {
            stem: FeedForward::new(&file, "stem"),
            tile: file.linear("tile"),
            position: file.table("position"),
            census: file.linear("census"),
            layers: std::array::from_fn(layer),
            head: file.linear("head"),
            head_bias: file.table("head.bias"),
            to_come: file.table("to_come"),
        }
    }
}

impl Network {
    /// For each cell, the chance of each of [`Board::TILES`]. Only hidden cells' rows mean anything.
    pub fn predict(&self, board: &Board) -> Matrix {
        let planes = board.planes();
        let mut cells = planes.dot(&self.tile) + &self.position + self.stem.apply(&planes);
        cells += &board.census().dot(&self.census);
        for (before, attention, after) in &self.layers {
            cells += &before.apply(&normalised(&cells));
            cells += &attention.apply(&normalised(&cells));
            cells += &after.apply(&normalised(&cells));
        }
        let mut chances = softmax(normalised(&cells).dot(&self.head) + &self.head_bias);

        let hidden: Array1<f32> = board
            .0
            .iter()
            .map(|cell| f32::from(cell.is_none()))
            .collect();
        for _ in 0..BALANCING_ROUNDS {
            for (piece, count) in board.piece_counts().into_iter().enumerate() {
                let mut column = chances.column_mut(FIRST_PIECE + piece);
                column *= self.to_come[[piece, count]].exp() / (column.dot(&hidden) + 1e-9);
            }
            chances /= &chances.sum_axis(Axis(1)).insert_axis(Axis(1));
        }
        chances
    }
}

struct FeedForward {
    up: Matrix,
    bias: Matrix,
    down: Matrix,
}

impl FeedForward {
    fn new(file: &Weights, name: &str) -> Self {
        Self {
            up: file.linear(&format!("{name}.up")),
            bias: file.table(&format!("{name}.up.bias")),
            down: file.linear(&format!("{name}.down")),
        }
    }

    fn apply(&self, cells: &Matrix) -> Matrix {
        let inner = neighbourhoods(cells).dot(&self.up) + &self.bias;
        inner
            .mapv_into(|unit| unit.max(0.0).powi(2))
            .dot(&self.down)
    }
}

/// For each cell, the rows of the 3 by 3 cells around it side by side, with zeros off the board.
fn neighbourhoods(cells: &Matrix) -> Matrix {
    let (side, width) = (Board::SIDE, cells.ncols());
    let mut framed = vec![0.0; (side + 2) * (side + 2) * width];
    let start = |row, column| (row * (side + 2) + column) * width;
    let values = cells.as_slice().expect("activations are contiguous");
    for (row, values) in values.chunks(side * width).enumerate() {
        framed[start(row + 1, 1)..][..values.len()].copy_from_slice(values);
    }
    let mut gathered = Vec::with_capacity(9 * values.len());
    for cell in 0..Board::CELLS {
        for row in cell / side..cell / side + 3 {
            gathered.extend_from_slice(&framed[start(row, cell % side)..][..3 * width]);
        }
    }
    Matrix::from_shape_vec((Board::CELLS, 9 * width), gathered).expect("each cell has nine")
}

struct Attention {
    qkv: Matrix,
    out: Matrix,
}

impl Attention {
    fn new(file: &Weights, name: &str) -> Self {
        Self {
            qkv: file.linear(&format!("{name}.qkv")),
            out: file.linear(&format!("{name}.out")),
        }
    }

    fn apply(&self, cells: &Matrix) -> Matrix {
        let (qkv, width) = (cells.dot(&self.qkv), cells.ncols() / HEADS);
        let parts: Vec<ArrayView2<f32>> = qkv.axis_chunks_iter(Axis(1), width).collect();
        let mut mixed = Matrix::zeros(cells.dim());
        for head in 0..HEADS {
            let [query, key, value] = [0, 1, 2].map(|part| parts[part * HEADS + head]);
            let shares = softmax(query.dot(&key.t()) * (width as f32).sqrt().recip());
            (mixed.slice_mut(s![.., head * width..(head + 1) * width])).assign(&shares.dot(&value));
        }
        mixed.dot(&self.out)
    }
}

fn normalised(cells: &Matrix) -> Matrix {
    let mut cells = cells.clone();
    for mut row in cells.rows_mut() {
        row *= (row.dot(&row) / row.len() as f32 + 1e-5).sqrt().recip();
    }
    cells
}

fn softmax(mut logits: Matrix) -> Matrix {
    for mut row in logits.rows_mut() {
        let most = row.fold(
            f32::MIN,
            |most, &logit| if logit > most { logit } else { most },
        );
        row.mapv_inplace(|logit| (logit - most).exp());
        row *= row.sum().recip();
    }
    logits
}

struct Weights(SafeTensors<'static>);

impl Weights {
    /// A tensor as it is stored; a vector is one row.
    fn table(&self, name: &str) -> Matrix {
        let tensor = self.0.tensor(name).expect("the weights match the network");
        let (halves, _) = tensor.data().as_chunks();
        let values = halves.iter().map(|&half| f16::from_le_bytes(half).to_f32());
        let columns = tensor.shape()[tensor.shape().len() - 1];
        Matrix::from_shape_vec((halves.len() / columns, columns), values.collect())
            .expect("a tensor fills its shape")
    }

    fn linear(&self, name: &str) -> Matrix {
        let stored = self.table(&format!("{name}.weight"));
        stored.t().as_standard_layout().into_owned()
    }
}
