//! The detector that the threads of a batch take turns with, and a second one for a long job with a network.
//!
//! A network's frame takes about as long to reach a GPU as to run there. With two detectors on one device, one frame is
//! sent while another runs.

use std::sync::{
    Mutex, OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use anyhow::Result;
use haarscope_core::{Detector, Device};

use crate::locked;

pub struct Detectors {
    both: [OnceLock<Mutex<Detector>>; 2],
    /// The device that the first one started on.
    device: Device,
    turns: AtomicUsize,
    /// The index of a detector that has left that device. It takes all later turns, because devices round differently.
    moved: OnceLock<usize>,
    /// The notice that the second one did not open, until a turn passes it on.
    failure: Mutex<Option<String>>,
}

impl Detectors {
    pub fn new(first: Detector) -> Self {
        let device = first.device().clone();
        let both = [Mutex::new(first).into(), OnceLock::new()];
        Self { both, device, turns: AtomicUsize::new(0), moved: OnceLock::new(), failure: Mutex::new(None) }
    }

    /// Gives every second turn to a detector that has just been opened, if it is on the same device.
    pub fn add_second(&self, opened: Result<Detector>) {
        let cause = match opened {
            Ok(mut second) if *second.device() == self.device => {
                // It passed over the same devices as the first one, which has announced them.
                second.take_notices();
                self.both[1].get_or_init(|| Mutex::new(second));
                return;
            }
            Ok(mut second) => {
                let mut causes = second.take_notices();
                causes.push(format!("{} opened instead", second.device()));
                causes.join("; ")
            }
            Err(error) => format!("{error:#}"),
        };
        *locked(&self.failure) =
            Some(format!("sending one picture at a time to {}, because it did not open twice: {cause}", self.device));
    }

    /// Waits for the detector whose turn it is, does `work` with it, and adds any notices of fallbacks to `notices`.
    pub fn take_turn<T>(&self, notices: &mut Vec<String>, work: impl FnOnce(&mut Detector) -> T) -> T {
        let open = self.both.iter().filter_map(OnceLock::get).count();
        let index = self.moved.get().copied().unwrap_or_else(|| self.turns.fetch_add(1, Ordering::Relaxed) % open);
        let mut detector = locked(self.both[index].wait());
        let result = work(&mut detector);
        if *detector.device() != self.device {
            self.moved.get_or_init(|| index);
        }
        notices.extend(locked(&self.failure).take().into_iter().chain(detector.take_notices()));
        result
    }
}

#[cfg(test)]
mod tests {
    use haarscope_core::{Backend, Options, testing};

    use super::*;

    fn open(backend: Backend) -> Result<Detector> {
        Ok(Detector::with_options(Options::new().backend(backend))?)
    }

    #[test]
    fn two_detectors_share_the_turns_only_while_they_are_on_one_device() {
        let detectors = Detectors::new(open(Backend::Cpu).unwrap());
        let mut notices = Vec::new();
        let is_first = |_: &mut Detector| detectors.both[0].wait().try_lock().is_err();
        for opened in [open(Backend::Reference), Err(anyhow::anyhow!("it is full"))] {
            detectors.add_second(opened);
            assert!(detectors.take_turn(&mut notices, is_first));
        }
        detectors.add_second(open(Backend::Cpu));
        assert_eq!([(); 3].map(|()| detectors.take_turn(&mut notices, is_first)), [true, false, true]);
        detectors.take_turn(&mut notices, |second| *second = open(Backend::Reference).unwrap());
        assert_eq!([(); 2].map(|()| detectors.take_turn(&mut notices, is_first)), [false, false]);
        assert!(
            matches!(&notices[..], [other, full] if other.ends_with("instead") && full.ends_with("twice: it is full"))
        );
    }

    #[test]
    fn the_second_detectors_notices_are_passed_on_only_if_it_opened_on_another_device() {
        // This simulated fault makes `auto` pass over every GPU, so it has something to announce on any machine.
        let faulty = testing::tuned(Options::new(), "miscount=1".parse().unwrap());
        let mut first = Detector::with_options(faulty.clone()).unwrap();
        assert!(!first.take_notices().is_empty());
        let detectors = Detectors::new(first);
        let mut notices = Vec::new();
        detectors.add_second(Ok(Detector::with_options(faulty.clone()).unwrap()));
        for _ in 0..2 {
            detectors.take_turn(&mut notices, |_| ());
        }
        assert_eq!(notices, [""; 0]);

        let detectors = Detectors::new(open(Backend::Reference).unwrap());
        detectors.add_second(Ok(Detector::with_options(faulty).unwrap()));
        detectors.take_turn(&mut notices, |_| ());
        assert!(matches!(&notices[..], [notice] if notice.contains("no usable hardware GPU")), "{notices:?}");
    }
}
