//! Runs a student's program once, in a fresh folder, within limits. It is no sandbox.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use sudoku27::Ending;

const PUZZLE: &str = "SudokuPuzzle.txt";
/// The same as in run-tests.sh.
const MAX_OUTPUT_BYTES: u64 = 256 << 10;
const PAUSE: Duration = Duration::from_millis(1);

pub struct Program {
    words: Vec<OsString>,
    time_limit: Duration,
    interrupted: Arc<AtomicBool>,
}

pub struct Ran {
    pub output: String,
    pub errors: String,
    pub ending: Ending,
}

impl Program {
    /// The program runs elsewhere, so a word that names a file here becomes its whole path.
    pub fn new(command: &[OsString], time_limit: Duration) -> io::Result<Self> {
        let whole = |(at, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_class_path = at > 0
                && ["-cp", "-classpath", "--class-path"]
                    .iter()
                    .any(|flag| command[at - 1] == *flag);
            let is_puzzle = path.strip_prefix(".").unwrap_or(path) == Path::new(PUZZLE);
            match !is_puzzle && (path.is_file() || (is_class_path && path.is_dir())) {
                true => path::absolute(path).map(OsString::from),
                false => Ok(word.clone()),
            }
        };
        let words = command.iter().enumerate().map(whole).collect::<io::Result<_>>()?;
        // The program is in a group of its own, which the terminal's Ctrl-C does not reach.
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Self { words, time_limit, interrupted })
    }

    /// Gives `None` if the user has interrupted it.
    pub fn run(&self, puzzle: &str) -> io::Result<Option<Ran>> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(PUZZLE), puzzle)?;
        // A program that asks for the file's name is told it.
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{PUZZLE}")?;
        input.rewind()?;
        // Files, since a pipe would make us wait for whatever the program has started.
        let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);

        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(folder.path());
        // Unbuffered, Python writes a line's end apart from the line, so the result would vary.
        command.env_remove("SUDOKU27_SEED").env_remove("PYTHONUNBUFFERED");
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        if std::env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", std::env::current_dir()?);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let ending = self.wait(&mut child, [&output, &errors]);
        stop(&mut child)?;
        let Some(ending) = ending? else { return Ok(None) };
        Ok(Some(Ran { output: text_of(output)?, errors: text_of(errors)?, ending }))
    }

    fn wait(&self, child: &mut Child, outputs: [&File; 2]) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        while !self.interrupted.load(Ordering::Relaxed) {
            let status = child.try_wait()?;
            for file in outputs {
                if file.metadata()?.len() >= MAX_OUTPUT_BYTES {
                    return Ok(Some(Ending::Flood));
                }
            }
            match status {
                Some(status) => return Ok(Some(ending_of(status))),
                None if start.elapsed() >= self.time_limit => return Ok(Some(Ending::Hang)),
                None => std::thread::sleep(PAUSE),
            }
        }
        Ok(None)
    }
}

/// Ends the program, and on Unix all that it has started. Either may have ended already.
fn stop(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    child.wait().map(drop)
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    Ending::of_status(status.code().unwrap_or_default())
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(sudoku27::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned())
}
