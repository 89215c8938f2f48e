//! The OpenCL editor. The settings hold the last program that built, and the editor holds what is being typed.

use eframe::egui::{
    Align, Color32, FontId, Key, Layout, Modifiers, Panel, RichText, ScrollArea, TextEdit, TextFormat, Ui,
    text::LayoutJob,
};
use haarscope_core::filter::KernelArg;

use super::step::slider;
use crate::{
    settings::{Operation, Program, Step},
    viewer::{
        builder::Builder,
        command::{Command, Export},
        state::State,
        theme,
        views::View,
    },
};

#[derive(Default)]
pub struct Editor {
    /// The running program that `draft` is a change of. Neither has its arguments' values.
    running: Program,
    pub draft: Program,
    defines: String,
    /// The numbers that `running` takes, once they are known.
    pub parameters: Option<Vec<KernelArg>>,
    /// The last draft that did not build, and why.
    pub failure: Option<(Program, String)>,
    /// Drafts of other steps that had not built when they were left, each under its running program.
    put_aside: Vec<(Program, Program)>,
    builder: Option<Builder>,
}

pub fn example(index: usize) -> Program {
    let (name, source) = haarscope_assets::KERNELS[index];
    Program { name: name.to_owned(), source: source.to_owned(), ..Program::default() }
}

fn bare(program: &Program) -> Program {
    Program { args: Default::default(), ..program.clone() }
}

impl Editor {
    /// Turns to another step's program.
    fn take_up(&mut self, program: &Program) {
        let running = bare(program);
        if running == self.running {
            return;
        }
        let kept = self.put_aside.iter().position(|(known, _)| *known == running).map(|at| self.put_aside.remove(at).1);
        let left = (
            std::mem::replace(&mut self.running, running.clone()),
            std::mem::replace(&mut self.draft, kept.unwrap_or(running)),
        );
        self.put_aside.extend((left.0 != left.1).then_some(left));
        self.defines =
            self.draft.defines.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ");
        (self.parameters, self.failure) = (None, None);
    }

    fn has_failed(&self) -> bool {
        self.failure.as_ref().is_some_and(|(failed, _)| *failed == self.draft)
    }

    /// What was typed for these steps and has not built, each under its step's program.
    pub fn drafts(&self, steps: &[Step]) -> Vec<(Program, Program)> {
        let is_wanted = |(running, draft): &(Program, Program)| {
            let runs_it = |step: &Step| matches!(&step.operation, Operation::Opencl(own) if bare(own) == *running);
            running != draft && steps.iter().any(runs_it)
        };
        self.put_aside.iter().cloned().chain([(self.running.clone(), self.draft.clone())]).filter(is_wanted).collect()
    }

    pub fn restore(&mut self, drafts: Vec<(Program, Program)>) {
        self.put_aside = drafts;
    }

    pub fn is_building(&self) -> bool {
        !self.has_failed() && (self.draft != self.running || self.parameters.is_none())
    }

    /// Puts the draft in `program`'s place if it has built. Every argument then has a value, and no other name has.
    fn update(&mut self, ui: &Ui, program: &mut Program) {
        if !self.is_building() {
            return;
        }
        match self.builder.get_or_insert_with(|| Builder::start(ui.ctx())).build(&self.draft) {
            Some((built, Ok(parameters))) => {
                let value = |parameter: &KernelArg| {
                    let value = program.args.get(&parameter.name).copied().or(parameter.default).unwrap_or(1.0);
                    (parameter.name.clone(), if parameter.is_integer { value.round() } else { value })
                };
                *program = Program { args: parameters.iter().map(value).collect(), ..built.clone() };
                (self.running, self.parameters, self.failure) = (built, Some(parameters), None);
            }
            Some((failed, Err(log))) => self.failure = Some((failed, log)),
            None => {}
        }
    }
}

/// A slider for each argument.
pub fn controls(ui: &mut Ui, program: &mut Program, enabled: bool, editor: &mut Editor) {
    if !enabled {
        return theme::hint(ui, "It is neither built nor run until you tick it.");
    }
    editor.take_up(program);
    for parameter in editor.parameters.iter().flatten() {
        let value = program.args.entry(parameter.name.clone()).or_insert(parameter.default.unwrap_or(1.0));
        let reach = parameter.default.map_or(10.0, |default| 4.0 * default.abs().max(0.25));
        let range = parameter
            .range
            .clone()
            .unwrap_or(if parameter.default < Some(0.0) && parameter.default.is_some() { -reach } else { 0.0 }..=reach);
        slider(ui, &parameter.name, value, range, |slider| {
            if parameter.is_integer { slider.integer() } else { slider.max_decimals(3) }
        });
    }
}

/// The panel with the source of the open step, if that is a user's kernel.
pub fn editor(ui: &mut Ui, state: &mut State) {
    let memory = &mut state.views.filters;
    let step = memory
        .selected
        .filter(|_| state.view == View::Filters)
        .and_then(|index| state.stored.settings.filters.get_mut(index));
    let Some((Operation::Opencl(program), enabled)) = step.map(|step| (&mut step.operation, step.enabled)) else {
        return;
    };
    let editor = &mut memory.editor;
    editor.take_up(program);
    if enabled {
        editor.update(ui, program);
    }
    Panel::bottom("editor").frame(theme::bar()).resizable(true).default_size(290.0).min_size(120.0).show(ui, |ui| {
        header(ui, editor, enabled, &mut state.commands);
        if let Some((_, log)) = &editor.failure {
            Panel::bottom("log").frame(theme::bar().inner_margin(4)).resizable(false).exact_size(72.0).show(ui, |ui| {
                let log = RichText::new(log.split_once(":\n").map_or(log.as_str(), |(_, messages)| messages));
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| ui.label(log.font(theme::digits()).color(theme::WARNING)));
            });
        }
        ScrollArea::both().auto_shrink(false).show(ui, |ui| source(ui, editor, &mut state.commands));
    });
}

fn header(ui: &mut Ui, editor: &mut Editor, enabled: bool, commands: &mut Vec<Command>) {
    ui.horizontal(|ui| {
        ui.menu_button("Examples", |ui| {
            theme::hint(ui, "Each replaces the text. Ctrl+Z in the text undoes that.");
            for (index, _) in
                haarscope_assets::KERNELS.iter().enumerate().filter(|(_, (name, _))| ui.button(*name).clicked())
            {
                (editor.draft, editor.defines) = (example(index), String::new());
            }
        });
        if ui.button("Save…").on_hover_text("Save this text as a .cl file  (Ctrl+S while typing)").clicked() {
            commands.push(Command::AskToExport(Export::Kernel));
        }
        let mut entry = editor.draft.entry.clone().unwrap_or_default();
        let field = |ui: &mut Ui, text: &mut String, hint: &str, name: &str| {
            ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(80.0))
                .accessible_name(name)
                .on_hover_text(name)
                .changed()
        };
        if field(ui, &mut entry, "function", "The kernel function to run, if not the first") {
            editor.draft.entry = Some(entry.trim().to_owned()).filter(|entry| !entry.is_empty());
        }
        if field(ui, &mut editor.defines, "macros", "Macros to define, as A=1; B=2") {
            editor.draft.defines =
                editor.defines.split(';').filter(|text| !text.trim().is_empty()).map(Program::define).collect();
        }
        let (status, color) = match (enabled, editor.has_failed(), editor.is_building()) {
            (false, ..) => ("Switched off", theme::FAINT),
            (_, true, _) if editor.draft == editor.running => ("It does not build", theme::WARNING),
            (_, true, _) => ("No build: the last good kernel is running", theme::WARNING),
            (_, _, true) => ("Building…", theme::FAINT),
            _ => ("Running", theme::ACCENT),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(eframe::egui::Label::new(RichText::new(status).color(color)).truncate())
        });
    });
}

/// The text beside its line numbers. Comments are faint, and the lines that the compiler names are marked.
fn source(ui: &mut Ui, editor: &mut Editor, commands: &mut Vec<Command>) {
    let (font, prefix) = (
        FontId::monospace(12.0),
        format!("{}:", if editor.draft.name.is_empty() { "kernel" } else { &editor.draft.name }),
    );
    let log = editor.failure.as_ref().map_or("", |(_, log)| log);
    let named: Vec<usize> = log.split(&prefix).filter_map(|rest| rest.split(':').next()?.parse().ok()).collect();
    let format = |line: usize, color: Color32| {
        let background = if named.contains(&line) { theme::WARNING.gamma_multiply(0.22) } else { Color32::TRANSPARENT };
        TextFormat { background, ..TextFormat::simple(font.clone(), color) }
    };
    ui.horizontal_top(|ui| {
        let mut numbers = LayoutJob::default();
        for line in 1..=editor.draft.source.split('\n').count() {
            numbers.append(&format!("{line:>3}\n"), 0.0, format(line, theme::FAINT));
        }
        ui.vertical(|ui| {
            ui.add_space(2.0);
            ui.label(numbers);
        });
        let mut layouter = |ui: &Ui, text: &dyn eframe::egui::TextBuffer, _| {
            let mut job = LayoutJob::default();
            for (line, text) in (1..).zip(text.as_str().split_inclusive('\n')) {
                let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
                job.append(code, 0.0, format(line, theme::TEXT));
                job.append(comment, 0.0, format(line, theme::ACCENT.gamma_multiply(0.7)));
            }
            ui.painter().layout_job(job)
        };
        let field =
            TextEdit::multiline(&mut editor.draft.source).code_editor().desired_width(f32::INFINITY).desired_rows(12);
        let field = ui.add(field.layouter(&mut layouter)).accessible_name("Kernel source");
        if field.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            commands.push(Command::AskToExport(Export::Kernel));
        }
        // Once it is changed, it is no longer the example.
        if field.changed() && haarscope_assets::KERNELS.iter().any(|(name, _)| *name == editor.draft.name) {
            editor.draft.name = "kernel.cl".to_owned();
        }
    });
}
