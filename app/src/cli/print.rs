//! Printing that several commands share.

use std::io::{self, Write};

/// Prints rows to stdout in left-aligned columns.
pub fn print_table<const N: usize>(rows: &[[String; N]]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:<width$}  ")).collect();
        writeln!(io::stdout(), "{}", haarscope_media::text::printable(line.trim_end()))
    })
}
