//! Collects faults in a large set of inputs, so that each kind is told once, with a count and the first few names.

use crate::events::{Event, Report};

/// How many cases of each kind are named.
const NAMED: usize = 5;

#[derive(Debug, Default)]
pub struct Warnings(Vec<Kind>);

#[derive(Debug)]
struct Kind {
    what: String,
    count: usize,
    first_cases: Vec<String>,
}

impl Warnings {
    /// Counts one `case` of the fault that `what` describes in the plural.
    pub fn add(&mut self, what: &str, case: String) {
        let index = self.0.iter().position(|kind| kind.what == what).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(Kind { what: what.to_owned(), count: 0, first_cases: Vec::new() });
        }
        let kind = &mut self.0[index];
        kind.count += 1;
        if kind.count <= NAMED {
            kind.first_cases.push(case);
        }
    }

    /// Adds a whole message, which has no cases to count.
    pub fn add_message(&mut self, message: String) {
        self.0.push(Kind { what: message, count: 0, first_cases: Vec::new() });
    }

    /// Reports each kind of fault, and forgets them.
    pub fn report(&mut self, report: &mut Report) {
        for message in self.take() {
            report(Event::Warning(message));
        }
    }

    /// Returns a message for each kind of fault, and forgets them.
    pub fn take(&mut self) -> Vec<String> {
        let message = |Kind { what, count, first_cases }| match count {
            0 => what,
            _ => format!("{what} ({count}): {}{}", first_cases.join("; "), if count > NAMED { "; …" } else { "" }),
        };
        self.0.drain(..).map(message).collect()
    }
}
