//! A mutex that knows who holds it and who waits, so that a deadlock can be seen and ended.

use super::log::{Act, LockName, Log, WORKERS};
use std::sync::{Condvar, Mutex, MutexGuard};

const UNPOISONED: &str = "no thread panics with a lock's state";

pub struct Lock {
    name: LockName,
    state: Mutex<State>,
    freed: Condvar,
}

#[derive(Default)]
struct State {
    holder: Option<usize>,
    turn: usize,
    is_waiting: [bool; WORKERS],
    is_broken: bool,
}

impl Lock {
    pub fn new(name: LockName) -> Self {
        Self { name, state: Mutex::default(), freed: Condvar::new() }
    }

    /// Waits for the lock, and does `work` with it. If the lock is broken first, the work is not done.
    pub fn hold(&self, log: &mut Log, work: impl FnOnce(&mut Log)) {
        let (lock, mut state) = (self.name, self.state());
        if let Some(holder) = state.holder.filter(|_| !state.is_broken) {
            log.note(Act::Wait { lock, turn: state.turn, holder });
            state.is_waiting[log.thread] = true;
            let is_taken = |state: &mut State| state.holder.is_some() && !state.is_broken;
            state = self.freed.wait_while(state, is_taken).expect(UNPOISONED);
            state.is_waiting[log.thread] = false;
        }
        if state.is_broken {
            return;
        }
        let turn = state.turn + 1;
        (state.holder, state.turn) = (Some(log.thread), turn);
        drop(state);

        log.note(Act::Lock { lock, turn });
        work(log);

        let mut state = self.state();
        if !state.is_broken {
            log.note(Act::Unlock { lock, turn });
            state.holder = None;
            self.freed.notify_one();
        }
    }

    /// The holders of two locks, if each is waiting for the other's. That cannot end by itself.
    pub fn cycle_in([first, second]: &[Self; 2]) -> Option<[(usize, LockName); 2]> {
        let (one, other) = (first.state(), second.state());
        let holders = [(one.holder?, first.name), (other.holder?, second.name)];
        (other.is_waiting[holders[0].0] && one.is_waiting[holders[1].0]).then_some(holders)
    }

    /// Sends away all who wait, now or later. Both break at once, so that nobody gets the other.
    pub fn break_both(locks: &[Self; 2]) {
        for (lock, mut state) in locks.each_ref().map(|lock| (lock, lock.state())) {
            state.is_broken = true;
            lock.freed.notify_all();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(UNPOISONED)
    }
}
