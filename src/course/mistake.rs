//! The mistakes that findings point to, and what to change for each.

/// In the order of blame: where several show, an earlier one can bring about a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Hang,
    Flood,
    NoJoin,
    SharedArgument,
    Crash,
    StandardError,
    NoOutput,
    NoLock,
    ExitsEarly,
    /// Lines are missing here and there, which is most often for want of a join.
    CutShort,
    BoundsFromOne,
    BoundsPastEnd,
    WrongGrid,
    SubgridOrder,
    SwappedKinds,
    BadBounds,
    ExtraLine,
    SilentWhenInvalid,
    MissingWorkers,
    WrongResult,
    LostResult,
    LostUpdate,
    WrongVerdict,
    ParentId,
    WrongId,
    UnreadLine,
    NoGrid,
    MissingSummary,
    MissingVerdict,
    NotRun,
    NoIds,
    OneId,
    FewIds,
    WorkerWording,
    SummaryWording,
    SummaryOrder,
    VerdictWording,
}

impl Mistake {
    /// Whether this could be all that is behind `other`, which is then not named beside it.
    pub fn explains(self, other: Self) -> bool {
        let is_in_lines = (Self::BadBounds..=Self::UnreadLine).contains(&other);
        let is_in_ids = matches!(other, Self::OneId | Self::FewIds);
        other != self
            && match self {
                Self::NoJoin => {
                    is_in_lines
                        || is_in_ids
                        || (Self::SharedArgument..=Self::CutShort).contains(&other)
                }
                Self::SharedArgument => {
                    is_in_lines || is_in_ids || matches!(other, Self::Crash | Self::CutShort)
                }
                Self::NoLock => matches!(
                    other,
                    Self::CutShort
                        | Self::BadBounds
                        | Self::WrongId
                        | Self::UnreadLine
                        | Self::FewIds
                ),
                Self::ExitsEarly => matches!(other, Self::CutShort | Self::MissingSummary),
                Self::CutShort => matches!(
                    other,
                    Self::MissingWorkers | Self::SilentWhenInvalid | Self::UnreadLine
                ),
                Self::BadBounds => matches!(other, Self::WrongResult | Self::WrongVerdict),
                Self::ExtraLine => matches!(other, Self::WrongId | Self::LostResult),
                // The summary has the ids of threads that did none of the work.
                Self::OneId => other == Self::WrongId,
                // A worker that never prints is silent on invalid regions too.
                Self::MissingWorkers => other == Self::SilentWhenInvalid,
                _ => false,
            }
    }

    /// Whether it is inferred from the order of lines, or from those that are there.
    pub fn is_in_timing(self) -> bool {
        matches!(
            self,
            Self::NoJoin | Self::SharedArgument | Self::NoLock | Self::ExitsEarly | Self::CutShort
        )
    }

    /// Its code and its sentence. A matter of wording or order has none.
    pub fn cause(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Hang => (
                "hang",
                "The program hangs. Look for a lock that is never released, as after an early return, for two locks that are taken in opposite orders, for a loop that never ends, or for a wait for the keyboard.",
            ),
            Self::Flood => (
                "too-much-output",
                "The program prints without end. Look for a loop whose condition never fails, or remove its debug lines.",
            ),
            Self::NoJoin | Self::CutShort => (
                "no-join",
                "The program ended, or summed up, before its threads did. Join every thread (pthread_join), in a loop of its own, before you print any of the summary.",
            ),
            Self::SharedArgument => (
                "shared-argument",
                "Threads share one argument, which changes before they read it. Give each thread its own: not the address of a struct that the loop reuses, nor a lambda that reads the loop's variable.",
            ),
            Self::Crash => (
                "crash",
                "The program crashes. Start from its own error, if it gave one. Else check that the file was opened, and that a value is from 1 to 9 before you use it as an index.",
            ),
            Self::StandardError => (
                "standard-error",
                "A part of the report goes to standard error. Print all of it to standard output, for an invalid grid too.",
            ),
            Self::NoOutput => (
                "no-output",
                "The program prints no report. It should read SudokuPuzzle.txt from the folder that it runs in, and print to standard output.",
            ),
            Self::NoLock => (
                "no-lock",
                "Threads print at the same time, and their lines are mixed. Hold a lock while you print a line, or write it with its line end in one call.",
            ),
            Self::ExitsEarly => (
                "exits-early",
                "The program stops at the first invalid region. Let every worker report, and leave the summary and the verdict to the parent.",
            ),
            Self::BoundsFromOne => (
                "bounds-from-one",
                "The bounds count from 1. Count from 0, in the check and in what you print, so that the first row is TRow: 0, BRow: 0.",
            ),
            Self::BoundsPastEnd => (
                "bounds-past-end",
                "BRow and RCol are one past the end. Print the last row and column that belong to the region.",
            ),
            Self::WrongGrid => (
                "wrong-grid",
                "The grid that is printed is not the puzzle. Read SudokuPuzzle.txt as whole numbers, row by row, and print it in that order, with tabs between the cells. A cell may hold 0 or 10.",
            ),
            Self::SubgridOrder => (
                "subgrid-order",
                "The subgrids are numbered down the columns. Number them left to right, then top to bottom.",
            ),
            Self::SwappedKinds => (
                "rows-for-columns",
                "Rows are taken for columns, and columns for rows. The first index of a cell is its row, and the summary starts with the columns.",
            ),
            Self::BadBounds => (
                "bad-bounds",
                "Some workers get bounds that are no region's. Check how the four bounds are worked out: they count from 0, and include both ends.",
            ),
            Self::ExtraLine => (
                "extra-line",
                "A line of the report is printed once too often. See that each loop ends at index 8, and that no branch prints twice.",
            ),
            Self::SilentWhenInvalid => (
                "silent-when-invalid",
                "A worker that finds a fault returns before it prints. Print its line in both cases.",
            ),
            Self::MissingWorkers => (
                "missing-workers",
                "Some regions have no worker's line. See that your loops create a thread for every region. Each needs two lines: one that its worker prints, and one in the summary, after all are joined.",
            ),
            Self::WrongResult => (
                "wrong-result",
                "A region's check is wrong. A region is valid only if it holds each value from 1 to its size exactly once.",
            ),
            Self::LostResult => (
                "lost-result",
                "The summary does not repeat what the workers found. Have each worker store its result in its own region's entry.",
            ),
            Self::LostUpdate => (
                "lost-update",
                "Every region is valid, but their count falls short. If threads add to one counter, hold a lock from its read to its write.",
            ),
            Self::WrongVerdict => (
                "wrong-verdict",
                "The last line does not follow from the regions. The puzzle is valid only if all of them are.",
            ),
            Self::ParentId => (
                "parent-id",
                "The summary prints one id for every region, most likely the parent's own. Print the id that you kept when you created each thread.",
            ),
            Self::WrongId => (
                "wrong-id",
                "The summary lacks the workers' ids, or has others. Keep each thread's id at its region's place, and print the same kind of id in both lines.",
            ),
            Self::UnreadLine => (
                "unread-line",
                "A line of the report was not understood. Compare it with the assignment's wording, letter by letter.",
            ),
            Self::NoGrid => (
                "no-grid",
                "The grid is not printed. Print it, row by row, before the threads start.",
            ),
            Self::MissingSummary => (
                "missing-summary",
                "The summary is not whole. After the joins, print a line for each column, each row and each subgrid.",
            ),
            Self::MissingVerdict => (
                "missing-verdict",
                "There is no verdict. End with \"Sudoku Puzzle: valid\" or \"Sudoku Puzzle: invalid\".",
            ),
            Self::NotRun => (
                "not-run",
                "The transcript lacks some of the test grids. Let run-tests.sh run to its end, and use all that it wrote.",
            ),
            Self::NoIds => (
                "no-threads",
                "There is no sign of threads: no line has a thread's id. Check the regions on threads, and have each print its own id.",
            ),
            Self::OneId => (
                "no-threads",
                "There is no sign of threads: every line has the same id. Start all the threads before you join any (with start(), not run()), and have each print its own id. In Python, that is get_native_id().",
            ),
            Self::FewIds => (
                "no-threads",
                "There are too few different ids for the plan. In Python, print get_native_id() or the thread's name, since get_ident() is reused. Elsewhere, create all the threads before you join any.",
            ),
            Self::WorkerWording
            | Self::SummaryWording
            | Self::SummaryOrder
            | Self::VerdictWording => return None,
        })
    }
}
