//! Times other processes.

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Cost {
    pub time: Duration,
    /// Peak resident memory.
    pub megabytes: f64,
}

/// A whole run, with its output thrown away.
pub fn cost(command: Command, input: Option<File>) -> Cost {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.stdin(input.map_or(Stdio::null(), Stdio::from)).stdout(Stdio::null());
    let begun = Instant::now();
    let output = timed.output().expect("GNU time is installed");
    let time = begun.elapsed();
    assert!(output.status.success(), "{output:?}");
    let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
    Cost { time, megabytes: kibibytes * 1024.0 / 1e6 }
}

/// From starting a program until it has printed `sign`.
pub fn until_output(mut command: Command, sign: &str) -> Duration {
    let begun = Instant::now();
    let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut seen = String::new();
    let mut bytes = [0; 4096];
    while !seen.contains(sign) {
        let count = child.stdout.as_mut().unwrap().read(&mut bytes).unwrap();
        assert!(count > 0, "{command:?} ended early");
        seen += &String::from_utf8_lossy(&bytes[..count]);
    }
    let time = begun.elapsed();
    child.kill().unwrap();
    child.wait().unwrap();
    time
}

/// The two take turns, so that a busy moment slows both.
pub fn medians(runs: usize, pair: [&dyn Fn() -> Duration; 2]) -> [Duration; 2] {
    let rounds: Vec<_> = (0..runs).map(|_| pair.map(|run| run())).collect();
    [0, 1].map(|side| percentile(rounds.iter().map(|round| round[side]).collect(), 50))
}

pub fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}
