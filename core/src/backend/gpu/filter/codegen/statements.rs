//! Collects generated statements, in the syntax of either language.

use crate::backend::gpu::Dialect;

/// The names of a vector's components.
pub const LANES: [char; 4] = ['x', 'y', 'z', 'w'];

pub struct Statements {
    dialect: Dialect,
    text: String,
}

impl Statements {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, text: String::new() }
    }

    pub fn push(&mut self, statement: &str) {
        self.text += &format!("    {statement};\n");
    }

    /// Declares a variable. `assignment` is its name, `=` and its value. Only OpenCL C needs the type's name.
    pub fn declare(&mut self, type_name: &str, assignment: &str) {
        let keyword = match self.dialect {
            Dialect::Wgsl => "var",
            Dialect::OpenCl => type_name,
        };
        self.push(&format!("{keyword} {assignment}"));
    }

    /// Returns a kernel's text with the statements in the place of its line `// GENERATED <marker>`.
    pub fn inserted_into(&self, kernel: &str, marker: &str) -> String {
        kernel.replace(&format!("    // GENERATED {marker}\n"), &self.text)
    }
}
