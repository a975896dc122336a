//! Runs the real binary in a real pseudo-terminal, and reads the screen as a user would.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, Sandbox, words};

/// Long enough for a busy machine. It only bounds a failing test.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Screen {
    pub parser: vt100::Parser,
    /// Everything written so far, escape codes and all.
    pub raw: Vec<u8>,
    output: Receiver<Vec<u8>>,
    keys: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    mode_at_start: String,
}

impl Screen {
    /// 80 × 24.
    pub fn open(sandbox: &Sandbox, line: &str) -> Self {
        Self::open_with(sandbox, line, 80, &[])
    }

    pub fn open_with(sandbox: &Sandbox, line: &str, cols: u16, variables: &[(&str, &str)]) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(words(line));
        command.cwd(sandbox.path(""));
        command.env("SUMDECK_DATA_DIR", sandbox.data());
        command.env_remove("NO_COLOR");
        command.env_remove("LANGUAGE");
        for (name, value) in
            [("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let mode_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), cols.try_into().unwrap(), 0);
        Self { parser, raw: Vec::new(), output, keys, master: pair.master, child, mode_at_start }
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for `text` to be written after the last keys, and returns the screen once the program
    /// has gone quiet.
    pub fn expect(&mut self, text: &str) -> String {
        let from = self.raw.len();
        while !console::strip_ansi_codes(&String::from_utf8_lossy(&self.raw[from..])).contains(text)
        {
            assert!(self.receive(PATIENCE), "no {text:?} on the screen:\n{}", self.text());
        }
        while self.receive(Duration::from_millis(40)) {}
        self.text()
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Types a line, or picks the menu item that starts so, and waits for the reply.
    pub fn enter(&mut self, line: &str, reply: &str) -> String {
        self.press(&format!("{line}\r"));
        self.expect(reply)
    }

    /// Waits for the end, checks that the terminal is as it was found, and returns the screen.
    pub fn ends_cleanly(mut self) -> String {
        while self.receive(PATIENCE) {}
        let _ = self.child.kill();
        let status = self.child.wait().unwrap();
        assert!(status.success(), "{status}:\n{}", self.text());
        assert!(!self.parser.screen().hide_cursor(), "the cursor is left hidden");
        assert_eq!(format!("{:?}", self.master.get_termios()), self.mode_at_start);
        self.text()
    }

    fn receive(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
