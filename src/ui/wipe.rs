//! Emptying a terminal, with all that could be scrolled back to.

use std::io;

use console::Term;

pub fn wipe(term: &Term) -> io::Result<()> {
    term.clear_screen()?;
    // On Windows such codes are on already, or asking about colours turns them on if it can.
    let features = term.features();
    if cfg!(unix) || features.is_msys_tty() || features.colors_supported() {
        term.write_str("\x1b[3J")?;
    }
    #[cfg(windows)]
    wipe_console_buffer(term);
    Ok(())
}

/// For a console that accepts the codes and does not obey them.
#[cfg(windows)]
#[expect(unsafe_code, reason = "`console` makes these calls only where codes are refused")]
fn wipe_console_buffer(term: &Term) {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console as system;

    let handle = term.as_raw_handle();
    let top = system::COORD::default();
    let mut buffer = system::CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: each pointer is to a live value, and a handle that is no console's only fails.
    unsafe {
        if system::GetConsoleScreenBufferInfo(handle, &mut buffer) != 0 {
            let cells = buffer.dwSize.X as u32 * buffer.dwSize.Y as u32;
            system::FillConsoleOutputCharacterW(handle, b' '.into(), cells, top, &mut 0);
            system::SetConsoleCursorPosition(handle, top);
        }
    }
}
