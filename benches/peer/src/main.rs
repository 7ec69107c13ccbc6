//! `peer FILE` prints the CSV of `sudoku27 batch solve FILE`. It links AGPL code, and never ships.

use std::io::{self, BufWriter, Write};
use std::{env, fs};

fn main() -> io::Result<()> {
    let file = env::args().nth(1).expect("usage: peer FILE");
    let text = fs::read_to_string(&file)?;
    let mut csv = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    writeln!(csv, "file,line,result,detail")?;
    for (line, [count, cells @ ..]) in (1..).zip(peer::solve_lines(&text)) {
        let result = ["none", "one", "many"][usize::from(count)];
        write!(csv, "{file},{line},{result},")?;
        if count > 0 {
            csv.write_all(&cells.map(|cell| b'0' + cell))?;
        }
        csv.write_all(b"\n")?;
    }
    csv.flush()
}
