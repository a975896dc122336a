//! Reading one key at a time.

use std::io;

use console::{Key, Term};

/// The next key, whole. `console` stops partway through the codes that it does not know, such as
/// those of F5 and Ctrl-Down, and the rest would pass for typing.
pub fn next_key(term: &Term) -> io::Result<Key> {
    whole_key(|| term.read_key_raw())
}

fn whole_key(mut read: impl FnMut() -> io::Result<Key>) -> io::Result<Key> {
    let goes_on = |c: char| c.is_ascii_digit() || matches!(c, ';' | ':');
    let key = read()?;
    let Key::UnknownEscSeq(code) = &key else { return Ok(key) };
    if matches!(code[..], ['O']) || matches!(code[..], ['[', .., last] if goes_on(last)) {
        while matches!(read()?, Key::Char(c) if goes_on(c)) {}
    }
    Ok(key)
}

/// Between two keys the terminal is in its usual mode, where Ctrl-C is a signal.
pub fn restore_cursor_on_interrupt() {
    // This fails only when the handler is already set.
    let _ = ctrlc::set_handler(|| {
        let _ = Term::stdout().show_cursor();
        std::process::exit(130);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_an_unknown_key_is_left_to_be_typed() {
        // F1, F5, Ctrl-Down, Shift-F5, F1 on a Linux console, the middle of the keypad, and Alt-x.
        let codes = [
            ("O", "P"),
            ("[15", "~"),
            ("[1;", "5B"),
            ("[15", ";2~"),
            ("[[A", ""),
            ("[E", ""),
            ("x", ""),
        ];
        for (start, rest) in codes {
            let unknown = Key::UnknownEscSeq(start.chars().collect());
            let mut keys =
                [unknown.clone()].into_iter().chain(rest.chars().chain(['7']).map(Key::Char));
            assert_eq!(whole_key(|| Ok(keys.next().unwrap())).unwrap(), unknown);
            assert_eq!(keys.next(), Some(Key::Char('7')), "{start}{rest}");
        }
    }
}
