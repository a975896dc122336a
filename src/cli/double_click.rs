//! Starting from a double click, by someone who has no terminal of their own to go back to.

use std::io::{self, IsTerminal};

use crate::text::{Language, Voice, msg};

/// What tells a double click from a typed command or a script.
#[derive(Clone, Copy, Default)]
struct StartSigns {
    at_a_terminal: bool,
    /// Windows made a console for this program alone, and closes it with the program.
    owns_console: bool,
    /// macOS's Finder has Terminal run the program by its whole path, from the home folder.
    as_finder_does: bool,
    /// A file manager on Linux gives no terminal at all, and nothing to read.
    on_a_desktop: bool,
    has_no_input: bool,
}

impl StartSigns {
    fn of_this_process() -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let by_whole_path =
            std::env::args_os().next().is_some_and(|own| std::path::Path::new(&own).is_absolute());
        Self {
            at_a_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
            owns_console: owns_console(),
            as_finder_does: cfg!(target_os = "macos")
                && by_whole_path
                && variable("TERM_PROGRAM").is_some_and(|program| program == "Apple_Terminal")
                && std::env::current_dir().ok() == std::env::home_dir(),
            on_a_desktop: variable("XDG_CURRENT_DESKTOP").is_some() && variable("TERM").is_none(),
            has_no_input: std::fs::read_link("/proc/self/fd/0")
                .is_ok_and(|input| input == *"/dev/null"),
        }
    }

    fn is_double_click(self) -> bool {
        if self.at_a_terminal {
            self.owns_console || self.as_finder_does
        } else {
            self.on_a_desktop && self.has_no_input
        }
    }
}

pub fn started_this() -> bool {
    std::env::args_os().len() == 1 && StartSigns::of_this_process().is_double_click()
}

/// Keeps an error on the screen, where the window would close with the program.
pub fn wait_before_closing() {
    if io::stdin().is_terminal() && owns_console() {
        eprintln!("{}", Voice::new(Language::of_locale()).say(&msg!("press-enter-to-close")));
        // Whatever is read, or is not, the window may now close.
        let _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system's own call tells who shares the console")]
fn owns_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call writes at most as many ids as it is told there is room for.
    unsafe {
        windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1
    }
}

#[cfg(not(windows))]
fn owns_console() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_command_or_a_script_is_no_double_click() {
        let script = StartSigns::default();
        let typed = StartSigns { at_a_terminal: true, ..StartSigns::default() };
        for (start, clicked) in [
            (StartSigns { owns_console: true, ..typed }, true),
            (StartSigns { as_finder_does: true, ..typed }, true),
            (StartSigns { on_a_desktop: true, has_no_input: true, ..script }, true),
            (StartSigns { on_a_desktop: true, ..typed }, false),
            (StartSigns { on_a_desktop: true, owns_console: true, ..script }, false),
            (StartSigns { has_no_input: true, ..script }, false),
        ] {
            assert_eq!(start.is_double_click(), clicked);
        }
    }
}
