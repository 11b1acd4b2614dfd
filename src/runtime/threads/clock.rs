//! Time-outs, on a virtual clock that counted work advances, and that skips ahead when all threads wait.
//!
//! The virtual clock gives the order, so that it is the same in every run. Real time bounds it on both sides, because
//! the program may look at a real clock. No alarm rings early: the process sleeps for the rest. And work whose count is
//! far below its cost cannot put alarms off for long: once they have been late by [`LEEWAY`] in all, real time rings them.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const LEEWAY: Duration = Duration::from_millis(250);
/// The kernel's own sleep may be late by this much.
const GRACE: Duration = Duration::from_millis(2);

/// An alarm's virtual time, a number that puts equal ones in the order of their setting, and whether it is patient.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(Duration, u64, bool);

pub struct Clock<Alarm> {
    now: Duration,
    alarms_set: u64,
    by_virtual_time: BTreeMap<Key, Instant>,
    by_real_time: BTreeMap<(Instant, Key), Alarm>,
    /// For how long some alarm has been late, and when that was last added to.
    lateness: Duration,
    lateness_counted: Option<Instant>,
    /// When real time first rang an alarm, on both clocks.
    taken_over: Option<(Duration, Instant)>,
}

impl<Alarm> Clock<Alarm> {
    pub const fn new() -> Self {
        Clock {
            now: Duration::ZERO,
            alarms_set: 0,
            by_virtual_time: BTreeMap::new(),
            by_real_time: BTreeMap::new(),
            lateness: Duration::ZERO,
            lateness_counted: None,
            taken_over: None,
        }
    }

    pub fn has_alarms(&self) -> bool {
        !self.by_virtual_time.is_empty()
    }

    /// However late a patient alarm is, real time does not take over for its sake.
    pub fn set(&mut self, alarm: Alarm, delay: Duration, is_patient: bool) -> Key {
        self.alarms_set += 1;
        let (key, real_time) = (Key(self.now + delay, self.alarms_set, is_patient), Instant::now() + delay);
        self.by_virtual_time.insert(key, real_time);
        self.by_real_time.insert((real_time, key), alarm);
        key
    }

    /// None if it has rung.
    pub fn cancel(&mut self, key: Key) -> Option<Alarm> {
        let real_time = self.by_virtual_time.remove(&key)?;
        self.by_real_time.remove(&(real_time, key))
    }

    /// The time with `pending` work. It keeps up with real time once that rings alarms, or a thread which has been
    /// woken would find its wait far from over.
    pub fn reading(&self, pending: Duration) -> Duration {
        (self.now + pending).max(self.taken_over.map_or(Duration::ZERO, |(then, real)| then + real.elapsed()))
    }

    pub fn advance(&mut self, time: Duration) {
        self.now += time;
    }

    /// How far off the next alarm is on the virtual clock, and its real time.
    pub fn next(&self) -> Option<(Duration, Instant)> {
        self.by_virtual_time.first_key_value().map(|(key, &real_time)| (key.0.saturating_sub(self.now), real_time))
    }

    /// Removes an alarm whose time has come.
    pub fn take_due(&mut self) -> Option<Alarm> {
        let (&first, &real_time) = self.by_virtual_time.first_key_value()?;
        let real_now = Instant::now();
        if let Some(&(earliest, key)) =
            self.by_real_time.keys().find(|(_, Key(.., is_patient))| !is_patient || self.taken_over.is_some())
            && self.has_used_leeway(earliest, real_now)
        {
            self.taken_over.get_or_insert((self.now, real_now));
            return self.cancel(key);
        }
        if first.0 > self.now {
            return None;
        }
        std::thread::sleep(real_time.saturating_duration_since(real_now));
        self.cancel(first)
    }

    /// Notes by how much the earliest alarm is late, and says whether it can wait no longer.
    fn has_used_leeway(&mut self, earliest: Instant, real_now: Instant) -> bool {
        let late_from = earliest + GRACE;
        if real_now <= late_from {
            return false;
        }
        let counted = self.lateness_counted.replace(real_now);
        self.lateness += real_now - counted.map_or(late_from, |counted| counted.max(late_from));
        self.lateness > LEEWAY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alarms_ring_in_virtual_order_and_never_early() {
        let (mut clock, start) = (Clock::new(), Instant::now());
        let [_, _, cancelled] =
            [("b", 2), ("a", 1), ("c", 1)].map(|(name, ms)| clock.set(name, Duration::from_millis(ms), false));
        assert_eq!(clock.cancel(cancelled), Some("c"));
        clock.advance(Duration::from_millis(2));
        assert_eq!([(); 3].map(|()| clock.take_due()), [Some("a"), Some("b"), None]);
        assert!(start.elapsed() >= Duration::from_millis(2));
    }

    #[test]
    fn real_time_rings_a_patient_alarm_only_once_it_has_taken_over() {
        let mut clock = Clock::new();
        clock.lateness = LEEWAY;
        let ring_late = |clock: &mut Clock<_>, name, is_patient| {
            clock.set(name, Duration::from_nanos(1), is_patient);
            std::thread::sleep(2 * GRACE);
            clock.take_due()
        };
        assert_eq!(ring_late(&mut clock, "patient", true), None);
        assert_eq!(ring_late(&mut clock, "other", false), Some("other"));
        assert_eq!(clock.take_due(), Some("patient"));
    }

    #[test]
    fn lateness_adds_up_until_real_time_takes_over() {
        let (mut clock, start) = (Clock::<()>::new(), Instant::now());
        let mut is_forced = |due: u64, now: u64| {
            clock.has_used_leeway(start + Duration::from_millis(due), start + Duration::from_millis(now))
        };
        // The second alarm is late over the same stretch as the first.
        assert_eq!([is_forced(0, 200), is_forced(10, 201), is_forced(1000, 1100)], [false, false, true]);
        assert_eq!([is_forced(2000, 2001), is_forced(2000, 2003)], [false, true]);
    }
}
