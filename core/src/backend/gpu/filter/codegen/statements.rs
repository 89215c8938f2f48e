//! Collects generated statements.

/// The names of a vector's components.
pub const LANES: [char; 4] = ['x', 'y', 'z', 'w'];

#[derive(Default)]
pub struct Statements {
    text: String,
}

impl Statements {
    pub fn push(&mut self, statement: &str) {
        self.text += &format!("    {statement};\n");
    }

    /// Returns a kernel's text with the statements in the place of its line `// GENERATED <marker>`.
    pub fn inserted_into(&self, kernel: &str, marker: &str) -> String {
        kernel.replace(&format!("    // GENERATED {marker}\n"), &self.text)
    }
}
