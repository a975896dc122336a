//! Reading lines from a pipe.

use std::io::{self, BufRead, Read};

use crate::limits;

/// Reads a line into `line`, without its ending, and tells whether there was one. Of a line far
/// past the limit only the start is kept, which is still long enough to be refused as too long.
pub fn read_bounded_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    let most = 4 * (limits::LINE_CHARS as u64 + 2);
    line.clear();
    let read = input.by_ref().take(most).read_until(b'\n', line)?;
    if line.last() != Some(&b'\n') && read as u64 == most {
        input.skip_until(b'\n')?;
    }
    while line.pop_if(|byte| matches!(byte, b'\n' | b'\r')).is_some() {}
    Ok(read > 0)
}
