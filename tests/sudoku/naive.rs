//! A reference solver that shares nothing with the library.

/// Up to two solutions of a grid's text.
pub fn solutions(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    search(&mut text.as_bytes().to_vec(), &mut found);
    found
}

fn search(cells: &mut [u8], found: &mut Vec<String>) {
    let empty = (0..cells.len()).filter(|&cell| cells[cell] == b'.');
    let options = empty.map(|cell| (cell, allowed(cells, cell)));
    let Some((cell, digits)) = options.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(String::from_utf8(cells.to_vec()).unwrap());
    };
    for digit in digits {
        if found.len() < 2 {
            cells[cell] = digit;
            search(cells, found);
        }
    }
    cells[cell] = b'.';
}

fn allowed(cells: &[u8], cell: usize) -> Vec<u8> {
    let side = cells.len().isqrt();
    let height = side.isqrt();
    let width = side / height;
    let (row, column) = (cell / side, cell % side);
    let corner = row / height * height * side + column / width * width;
    let mut used = [false; 128];
    for i in 0..side {
        for seen in [
            row * side + i,
            i * side + column,
            corner + i / width * side + i % width,
        ] {
            used[usize::from(cells[seen])] = true;
        }
    }
    (b'1'..)
        .take(side)
        .filter(|&digit| !used[usize::from(digit)])
        .collect()
}
