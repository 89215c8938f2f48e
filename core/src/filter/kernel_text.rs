//! Parses a convolution kernel from text, as people type it and as spreadsheets, NumPy and MATLAB write it.

use std::str::FromStr;

use super::{Kernel, kernel::check_side};
use crate::{Error, Result, limits};

fn invalid<T>(message: String) -> Result<T> {
    Err(Error::Invalid(message))
}

/// Shortens the user's text for an error message.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

/// Parses a finite number or fraction, such as `0.5`, `1e-3` or `1/16`.
fn number(text: &str) -> Option<f64> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    Some(top.trim().parse::<f64>().ok()? / bottom.trim().parse::<f64>().ok()?).filter(|value| value.is_finite())
}

/// The names of the errors that spreadsheets write in a cell, as in `#REF!`, in their most used languages.
const ERROR_NAMES: &str = "BLOCKED BUSY CALC CONNECT DIV/0 ERROR FIELD GETTING_DATA N/A NAME NULL NUM PYTHON REF SPILL \
                           UNKNOWN VALUE BEZUG NV WERT ZAHL NOM NOMBRE VALEUR N/D NOME VALOR VALORE RIF DEEL/0 N/B \
                           NAAM VERW WAARDE I/T YOK HIÁNYZIK ДЕЛ/0 ЗНАЧ ИМЯ Н/Д ССЫЛКА ЧИСЛО";
/// The characters that end a cell in a spreadsheet's export.
const CELL_ENDS: [char; 4] = [',', ';', '\t', '"'];

/// Returns true if the `#` at index `at` of `line` starts a cell that holds a spreadsheet's error, and not a comment.
fn is_error_cell(line: &str, at: usize) -> bool {
    let (before, text) = line.split_at(at);
    let end = text.find(|c: char| c.is_whitespace() || CELL_ENDS.contains(&c) || "]}".contains(c));
    let (cell, after) = text.split_at(end.unwrap_or(text.len()));
    let is_prose = after.trim_start_matches([',', ';', ' ']).starts_with(char::is_alphabetic);
    let is_among_cells = before.ends_with(CELL_ENDS) || after.starts_with(CELL_ENDS);
    let name = cell.trim_matches(['#', '!', '?', '¡', '¿']);
    // Other languages' errors are known by their shape. A number that is too wide for its column becomes `###`.
    let looks_like_one = if name.is_empty() {
        cell.len() >= 3 && line.contains(|c: char| c.is_ascii_digit())
    } else {
        cell.ends_with(['!', '?']) && !name.contains(char::is_lowercase)
    };
    !is_prose && (ERROR_NAMES.split(' ').any(|known| known == name) || is_among_cells && looks_like_one)
}

/// Returns true if the `%` at index `at` of `line` ends a percentage, as in `25%,50%`, and does not start a comment.
fn is_percent_sign(line: &str, at: usize) -> bool {
    line[..at].ends_with(|c: char| c.is_ascii_digit()) && !line[at..].contains(char::is_alphabetic)
}

/// Returns `line` without its comment. A cell that only looks like a comment stays, so that it is refused later.
fn without_comment(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(code, _)| code);
    match line.find(['#', '%']) {
        Some(at) if line[at..].starts_with('#') && is_error_cell(line, at) => line,
        Some(at) if line[at..].starts_with('%') && is_percent_sign(line, at) => line,
        Some(at) => &line[..at],
        None => line,
    }
}

/// Removes comments, quotes and blank lines, and normalises line ends, brackets and minus signs.
fn cleaned(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(|line| without_comment(line).trim());
    let plain = |c| match c {
        '−' | '–' => '-',
        '{' => '[',
        '}' => ']',
        '"' => ' ',
        c => c,
    };
    let mut cleaned = String::new();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with("sep=")) {
        for (index, part) in line.split('/').enumerate() {
            cleaned.extend((index > 0).then_some('/').into_iter().chain(part.trim().chars().map(plain)));
        }
        cleaned.push('\n');
    }
    cleaned
}

/// Strips what surrounds the grid, as in `k = np.array([…], dtype=float32) / 16`. Returns the grid's text and the
/// factor that was written around it.
fn unwrapped(text: &str) -> Result<(&str, f64)> {
    let text = text.split_once('=').filter(|(name, _)| !name.contains('[')).map_or(text, |(_, value)| value);
    let mut text = text;
    let mut factor = 1.0;
    if let Some((front, rest)) = text.split_once('*').filter(|(front, _)| !front.contains('[')) {
        let Some(value) = number(front.trim().trim_matches(['(', ')'])) else {
            return invalid(format!("`{}` before the `*` is not a number", excerpt(front)));
        };
        text = rest;
        factor = value;
    }
    let (Some(open), Some(close)) = (text.find('['), text.rfind(']')) else { return Ok((text, factor)) };
    let front = text[..open].trim();
    let back = text[close + 1..].trim().trim_end_matches(';');
    let function = front.strip_suffix('(').and_then(|name| name.trim().rsplit('.').next());
    let is_call =
        function.is_some_and(|name| ["array", "asarray", "matrix", "float32", "float64", "single"].contains(&name));
    let only_type = |(inside, _): &(&str, &str)| inside.trim().is_empty() || inside.trim().starts_with(',');
    let back = back.split_once(')').filter(|_| is_call).filter(only_type).map_or(back, |(_, rest)| rest).trim();
    let last = match back.strip_prefix('*') {
        Some(value) => number(value),
        None if back.is_empty() => Some(1.0),
        None if back.starts_with('/') => number(&format!("1{back}")),
        None => None,
    };
    match last.filter(|_| open < close && (is_call || front.is_empty())) {
        Some(last) => Ok((&text[open..=close], factor * last)),
        None => invalid(format!("`{}` outside the brackets is not understood", excerpt(&format!("{front} {back}")))),
    }
}

/// Splits the grid into the text of each row. It stops at the first row beyond the limit.
fn rows(grid: &str) -> Vec<&str> {
    let most = limits::KERNEL_SIDE as usize + 1;
    let has_cells = |row: &&str| row.contains(|c: char| !c.is_whitespace() && !",;[]".contains(c));
    let nested = grid.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['));
    let lines: Vec<_> = grid.split(['\n', '[', ']']).filter(has_cells).take(most).collect();
    // Some spreadsheets put semicolons between the cells of a line. Elsewhere a semicolon ends a row.
    let is_sheet = lines.len() > 1 && lines.iter().all(|line| line.trim().trim_end_matches(';').contains(';'));
    match (nested, is_sheet) {
        // NumPy breaks a long row over several lines.
        (true, _) => grid.split(['[', ']']).filter(has_cells).take(most).collect(),
        (false, true) => lines,
        (false, false) => lines.iter().flat_map(|line| line.split(';')).filter(has_cells).take(most).collect(),
    }
}

/// Finds a cell such as `0,25` that could be either one number with a decimal comma, or two numbers.
fn decimal_comma<'a>(rows: &[&'a str]) -> Option<&'a str> {
    let words = |row: &'a str| {
        let words = row.split(|c: char| c.is_whitespace() || c == ';').map(|word| word.trim_matches(','));
        words.filter(|word| !word.is_empty())
    };
    let halves = |word: &'a str| {
        let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (whole, part) = word.trim_start_matches(['-', '+']).split_once(',')?;
        (digits(whole) && digits(part.split(['e', 'E']).next()?)).then_some((whole, part))
    };
    let all_below_one = rows.iter().all(|row| halves(row.trim()).is_some_and(|(whole, _)| whole == "0"));
    rows.iter().find_map(|row| {
        let has_others = words(row).nth(1).is_some();
        let is_odd = |(whole, part): (&str, &str)| part.len() > 1 && (whole == "0" || part.starts_with('0'));
        words(row).find(|word| halves(word).is_some_and(|halves| has_others || all_below_one || is_odd(halves)))
    })
}

/// Parses the numbers of one row. `line` is the row's number, for error messages.
fn cells(row: &str, line: usize) -> Result<Vec<f64>> {
    let mut cells = Vec::new();
    for field in row.trim().trim_end_matches([',', ';', ' ']).split([',', ';']) {
        if field.trim().is_empty() {
            return invalid(format!("row {line} has an empty cell: write 0 there"));
        }
        for word in field.split_whitespace() {
            let Some(value) = number(word) else {
                let hint = match word {
                    "..." => "; NumPy has left taps out, so use numpy.savetxt",
                    _ if word.starts_with('#') => "; it is a spreadsheet's error, so mend that cell",
                    _ if word.ends_with('%') => "; write a percentage as a fraction, such as 0.25",
                    _ => "",
                };
                let word = excerpt(word);
                let column = cells.len() + 1;
                return invalid(format!("`{word}` in row {line}, column {column} is not a number{hint}"));
            };
            cells.push(value);
            check_side(cells.len())?;
        }
    }
    Ok(cells)
}

/// A row ends at a line break, a semicolon or a bracket. Numbers are separated by spaces, tabs or commas, or by
/// semicolons when every line has them. A number may be a fraction, and a factor may come before or after the brackets.
impl FromStr for Kernel {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > limits::KERNEL_BYTES {
            return invalid(format!("a kernel's text may take up to {} MiB", limits::KERNEL_BYTES >> 20));
        }
        let last_words: Vec<_> = text.split_whitespace().rev().take(3).collect();
        if matches!(last_words[..], [_, "/", tap] if !tap.ends_with([']', ')', '}']))
            && text.matches('/').count() == 1
            && !text.contains(['#', '%'])
        {
            return invalid(
                "to divide every tap, put them in brackets: [1 2 1] / 4. For the last alone, write 1/4".to_owned(),
            );
        }
        let text = cleaned(text);
        let (grid, factor) = unwrapped(&text)?;
        if grid.matches('[').count() != grid.matches(']').count() {
            return invalid("its brackets do not pair up".to_owned());
        }
        let rows = rows(grid);
        if rows.is_empty() {
            return invalid("it holds no numbers; a kernel looks like `1 2 1; 2 4 2; 1 2 1`".to_owned());
        }
        if rows.len() > limits::KERNEL_SIDE as usize {
            return invalid(format!("it has too many rows: a kernel has up to {} taps a side", limits::KERNEL_SIDE));
        }
        if let Some(word) = decimal_comma(&rows) {
            let [word, one, two] = [word, &word.replace(',', "."), &word.replace(',', " ")].map(excerpt);
            return invalid(format!("`{word}` may be one number with a decimal comma, or two: write {one} or {two}"));
        }
        let mut taps = Vec::new();
        let mut width = 0;
        for (line, row) in (1..).zip(&rows) {
            let cells = cells(row, line)?;
            if line > 1 && cells.len() != width {
                let count = cells.len();
                return invalid(format!("its rows are ragged: row {line} has {count} numbers, but row 1 has {width}"));
            }
            width = cells.len();
            taps.extend(cells.iter().map(|cell| cell * factor));
        }
        Self::new(width as u32, rows.len() as u32, taps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_same_kernel() {
        let expected = Kernel::new(3, 2, [0.25, -0.5, 1.0, 0.0, 2.0, 0.125]).unwrap();
        for text in [
            "0.25 -0.5 1; 0 2 0.125",
            "0.25,-0.5,1;0,2,0.125;",
            "\u{feff}1/4\t-1/2\t1\r\n0\t2\t1 / 8\r\n\r\n",
            "0.25;-0.5;1\r0;2;0.125\r",
            "sep=,\n\"0.25\",\"−0.5\",\"1\",\n\"0\",\"2\",\"0.125\",\n",
            "# by savetxt\n2.5e-01 -5.0e-01 +1.0e+00\n0.0e+00 2.0e+00 1.25E-01",
            "#####,,\n#SOBEL,,\n#NOTE!\n#REF! was here\n#X, then Y\n0.25,-0.5,1,# top\n#1,2,3\n0,2,0.125 #N/A is gone",
            "0.25,-0.5,1,#top\n0,2,0.125% bottom",
            "[[ 0.25  -0.5\n   1.   ]\n [ 0.     2.     0.125]]",
            "array([[ 0.25 , -0.5  ,  1.   ],\n       [ 0.   ,  2.   ,  0.125]], dtype=float32)",
            "k = np.array([[2, -4, 8], [0, 16, 1]]) / 8",
            "K = 1/8 * [2 -4 8;  % top\n 0 16 1];",
            "ans =\n\n   1.0e+00 *\n\n    0.2500   -0.5000    1.0000\n         0    2.0000    0.1250\n",
            "{{0.25, -0.5, 1}, {0, 2, 0.125}};",
            &expected.to_string(),
        ] {
            assert_eq!(text.parse::<Kernel>().map_err(|error| error.to_string()), Ok(expected.clone()), "{text}");
        }
        for (text, width, height) in [("1;2;1", 1, 3), ("1,2,1", 3, 1), ("1,0;0,1", 2, 2), ("7", 1, 1)] {
            assert_eq!(text.parse::<Kernel>().unwrap().size(), crate::Size::new(width, height), "{text}");
        }
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("1 2 1\n2 4\n1 2 1", "row 2 has 2 numbers, but row 1 has 3"),
            ("0,25 0,5 0,25", "`0,25` may be one number with a decimal comma"),
            ("1,5;2;1\n1;2;1", "`1,5` may be"),
            ("0,25\n0,5\n0,25", "`0,25` may be"),
            ("\"0,5\",\"1\"", "`0,5` may be"),
            ("1,,2", "empty cell"),
            ("1 x", "`x` in row 1, column 2 is not a number"),
            ("#DIV/0!,-1,0\n-1,5,-1\n0,-1,0", "`#DIV/0!` in row 1, column 1 is not a number; it is a spreadsheet's"),
            ("1,2,#REF!\n3,4,#REF!", "`#REF!` in row 1, column 3"),
            ("1\n#N/A\n1", "`#N/A` in row 2, column 1"),
            ("1 2\r\n#NAME? 4 # note", "`#NAME?` in row 2, column 1"),
            ("\"1\";\"2\"\n\"3\";\"#¡VALOR!\"", "`#¡VALOR!` in row 2, column 2"),
            ("1\t2\n#SAKNAS!\t#YOK", "`#SAKNAS!` in row 2, column 1"),
            ("1,#####", "`#####` in row 1, column 2"),
            ("[1 #NUM!]", "`#NUM!` in row 1, column 2"),
            ("25%,50%,25%", "`25%` in row 1, column 1 is not a number; write a percentage"),
            (&"1\n".repeat(5000), "1023 taps a side"),
            ("1/0", "not a number"),
            ("nan", "not a number"),
            ("1e300", "within"),
            ("[[1 2] [3 4]", "brackets"),
            ("np.outer([1,2,1],[1,2,1])", "outside the brackets"),
            ("np.array([1, 2]/4)", "outside the brackets"),
            ("1 2 1; 2 4 2 / 16", "put them in brackets"),
            ("[1 2]'", "outside the brackets"),
            ("[[1 ... 2]]", "NumPy has left taps out"),
            (" # nothing", "no numbers"),
            (&"1 ".repeat(5000), "1023 taps a side"),
        ] {
            let error = text.parse::<Kernel>().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
