//! Runs a batch on the operating system's threads, in bounded memory. In a browser
//! www/src/engine/jobs/batch does the same with workers.

use super::job::Job;
use super::lines::Lines;
use super::packed;
use super::rows::Rows;
use super::strategy::{HEAD_BYTES, Strategy, strategy, within_streaming_limit};
use crate::platform::{self, Worker};
use crate::read::{self, MAX_BYTES, Source, foreign};
use crate::{Error, Reading, task};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::ops::ControlFlow;

/// A piece is held for each thread and one is being read, so this sets a batch's peak memory.
/// A browser's pieces may be larger, since a message to a worker costs more than a thread does.
const MAX_PIECE_BYTES: usize = 384 << 10;

/// A piece that has been worked on.
pub struct Finished<T> {
    /// Its rows.
    pub rows: Rows,
    /// For `unpack`.
    pub lines_before: u64,
    /// What the caller gave with its file.
    pub file: T,
}

/// An open file.
pub struct Input {
    /// Its bytes.
    pub reader: Box<dyn Read>,
    /// If it is known, a file past a limit is refused before it is read.
    pub size: Option<u64>,
}

/// Runs `job` on every file, and hands `each` the pieces in order until it says to stop.
///
/// It fails only if the system refuses to create a thread.
pub fn run<T: Clone>(
    mut files: impl Iterator<Item = (T, Result<Input, Error>)>,
    (job, reading, threads): (Job, Reading, usize),
    each: impl FnMut(Finished<T>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let mut queue =
        Queue { running: VecDeque::new(), threads, lines_before: 0, refusal: None, each };
    let flow = files.try_for_each(|(file, input)| {
        let mut first = true;
        let mut start = |work: Work| queue.start(file.clone(), std::mem::take(&mut first), work);
        let cut = input.and_then(|input| cut(input, job, reading, &mut start));
        cut.unwrap_or_else(|error| queue.start(file, true, packed(packed::refusal(&error), job)))
    });
    if flow.is_continue() {
        queue.drain();
    }
    queue.refusal.map_or(Ok(()), Err)
}

type Work = Box<dyn FnOnce() -> Rows + Send>;

fn packed(piece: Vec<u8>, job: Job) -> Work {
    Box::new(move || task::finish(async |pace| packed::check_packed(&piece, job, pace).await))
}

/// Reads until the buffer has this length, or the file ends.
fn fill(reader: &mut dyn Read, buffer: &mut Vec<u8>, length: usize) -> Result<usize, Error> {
    let wanted = length.saturating_sub(buffer.len());
    buffer.reserve_exact(wanted.min(2 << 20));
    let read = reader.take(wanted as u64).read_to_end(buffer);
    read.map_err(|cause| Error::new("io", format!("It could not be read: {cause}.")))
}

fn cut(
    Input { mut reader, size }: Input,
    job: Job,
    reading: Reading,
    start: &mut dyn FnMut(Work) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Error> {
    let (mut window, size, mut converted) = (Vec::new(), size.unwrap_or(0), None);
    fill(&mut reader, &mut window, HEAD_BYTES)?;
    if !read::is_plain(&window) {
        let saved_as;
        (reader, saved_as) = match foreign::encoding(&window)? {
            Some(encoding) => {
                let file = Cursor::new(std::mem::take(&mut window)).chain(reader);
                let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(file);
                (Box::new(text) as Box<dyn Read>, foreign::saved_as(encoding))
            }
            None => {
                read::within_limit(size)?;
                fill(&mut reader, &mut window, MAX_BYTES + 1)?;
                let Source { text, saved_as } = Source::of(&window)?;
                (Box::new(Cursor::new(text.into_owned())) as Box<dyn Read>, saved_as)
            }
        };
        converted = Some(saved_as);
        window.clear();
        fill(&mut reader, &mut window, HEAD_BYTES)?;
    }

    let Strategy::Stream(format) = strategy(&Source::of_utf8(&window, converted)?, size, reading)?
    else {
        fill(&mut reader, &mut window, MAX_BYTES + 1)?;
        let pieces = packed::pack(&Source::of_utf8(&window, converted)?, job, reading);
        return Ok(pieces.into_iter().try_for_each(|piece| start(packed(piece, job))));
    };
    let (mut from, mut offset) = (0, 0);
    loop {
        let to = from + job.piece_bytes().min(MAX_PIECE_BYTES);
        fill(&mut reader, &mut window, to + Lines::AFTER)?;
        let before = to.min(Lines::BEFORE);
        let next = (window.len() > to).then(|| window[to - before..].to_vec());
        let format = format.clone();
        let flow = start(Box::new(move || {
            let (lines, mut rows) =
                (Lines::new(&format, &window, offset, from..to), Rows::default());
            task::finish(async |pace| lines.check(job, &mut rows, pace).await);
            rows
        }));
        let Some(next) = next.filter(|_| flow.is_continue()) else { return Ok(flow) };
        offset += (to - before) as u64;
        within_streaming_limit(offset)?;
        (window, from) = (next, before);
    }
}

/// The pieces under way, oldest first. Each has a thread: a piece is far more work than starting one.
struct Queue<T, Each> {
    running: VecDeque<(T, bool, Worker<Rows>)>,
    threads: usize,
    lines_before: u64,
    refusal: Option<Error>,
    each: Each,
}

impl<T, Each: FnMut(Finished<T>) -> ControlFlow<()>> Queue<T, Each> {
    fn start(&mut self, file: T, starts_file: bool, work: Work) -> ControlFlow<()> {
        // The next piece starts before the oldest is handed on, so that printing keeps no core idle.
        let oldest = (self.running.len() >= self.threads).then(|| self.join_oldest()).flatten();
        match platform::spawn(0, work) {
            Ok(thread) => self.running.push_back((file, starts_file, thread)),
            Err(refusal) => {
                self.refusal = Some(refusal);
                return ControlFlow::Break(());
            }
        }
        oldest.map_or(ControlFlow::Continue(()), &mut self.each)
    }

    fn join_oldest(&mut self) -> Option<Finished<T>> {
        let (file, starts_file, thread) = self.running.pop_front()?;
        let rows = thread.join();
        let lines_before = if starts_file { 0 } else { self.lines_before };
        self.lines_before = lines_before + rows.lines as u64;
        Some(Finished { rows, lines_before, file })
    }

    fn drain(&mut self) {
        while self.join_oldest().map(&mut self.each).is_some_and(|flow| flow.is_continue()) {}
    }
}
