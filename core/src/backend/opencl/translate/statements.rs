//! Translates the body of a function.

use naga::{AtomicFunction, Barrier, Block, Expression, Function, Handle, Span, Statement};

use super::{
    expressions::{Scope, used_globals},
    types::{self, Translated, unsupported},
};

/// The comment with which a loop asks to be unrolled. What follows it on the line is the pragma's argument.
const UNROLL_MARK: &str = "// unroll";

/// `wgsl` is the text of the function's module.
pub fn body(scope: Scope, function: &Function, wgsl: &str) -> Translated {
    let mut code = String::new();
    for (handle, local) in function.local_variables.iter() {
        let first =
            local.init.map_or_else(|| Ok(types::zero(scope.module, local.ty)), |value| scope.computation(value))?;
        code += &format!("{} v{} = {first};\n", types::name_of(scope.module, local.ty), handle.index());
    }
    Ok(code + &Writer { scope, wgsl }.block(&function.body)?)
}

struct Writer<'a> {
    scope: Scope<'a>,
    wgsl: &'a str,
}

impl Writer<'_> {
    fn block(&self, block: &Block) -> Translated {
        block.span_iter().map(|(statement, &span)| self.statement(statement, span)).collect()
    }

    /// Returns a statement that runs `code`, and keeps its value as `result` if there is one.
    fn keeping(&self, result: Option<Handle<Expression>>, code: &str) -> String {
        let Some(result) = result else { return format!("{code};\n") };
        format!("const {} e{} = {code};\n", types::name(self.scope.module, self.scope.type_of(result)), result.index())
    }

    fn statement(&self, statement: &Statement, span: Span) -> Translated {
        let scope = &self.scope;
        Ok(match *statement {
            Statement::Emit(ref values) => {
                let kept = values.clone().filter(|&value| scope.is_kept(value));
                kept.map(|value| Ok(self.keeping(Some(value), &scope.computation(value)?))).collect::<Translated>()?
            }
            Statement::Block(ref block) => format!("{{\n{}}}\n", self.block(block)?),
            Statement::If { condition, ref accept, ref reject } => {
                format!(
                    "if ({}) {{\n{}}} else {{\n{}}}\n",
                    scope.value(condition)?,
                    self.block(accept)?,
                    self.block(reject)?
                )
            }
            Statement::Loop { ref body, ref continuing, break_if: None } => {
                format!("{}for (;;) {{\n{}{}}}\n", self.pragma(span), self.block(body)?, self.block(continuing)?)
            }
            Statement::Break => "break;\n".to_owned(),
            Statement::Return { value: None } => "return;\n".to_owned(),
            Statement::Return { value: Some(value) } => format!("return {};\n", scope.value(value)?),
            Statement::ControlBarrier(Barrier::WORK_GROUP) => "barrier(CLK_LOCAL_MEM_FENCE);\n".to_owned(),
            Statement::ControlBarrier(Barrier::STORAGE) => "barrier(CLK_GLOBAL_MEM_FENCE);\n".to_owned(),
            Statement::WorkGroupUniformLoad { pointer, result } => {
                let load = self.keeping(Some(result), &scope.value(pointer)?);
                format!("barrier(CLK_LOCAL_MEM_FENCE);\n{load}barrier(CLK_LOCAL_MEM_FENCE);\n")
            }
            Statement::Store { pointer, value } => format!("{} = {};\n", scope.value(pointer)?, scope.value(value)?),
            Statement::Atomic { pointer, ref fun, value, result } => {
                let name = match fun {
                    AtomicFunction::Add => "add",
                    AtomicFunction::InclusiveOr => "or",
                    AtomicFunction::Min => "min",
                    AtomicFunction::Max => "max",
                    other => return unsupported(other),
                };
                self.keeping(result, &format!("atomic_{name}(&{}, {})", scope.value(pointer)?, scope.value(value)?))
            }
            Statement::Call { function, ref arguments, result } => {
                let globals = used_globals(scope.module, &scope.info[function]);
                let mut passed = Vec::from_iter(globals.map(|global| types::identifier(&global.name)));
                for &argument in arguments {
                    let address_of = if scope.type_of(argument).pointer_space().is_some() { "&" } else { "" };
                    passed.push(format!("{address_of}{}", scope.value(argument)?));
                }
                let name = types::identifier(&scope.module.functions[function].name);
                self.keeping(result, &format!("{name}({})", passed.join(", ")))
            }
            ref other => unsupported(other)?,
        })
    }

    /// Returns the pragma that the loop at `span` asks for, if any.
    fn pragma(&self, span: Span) -> String {
        let first_line = span.to_range().and_then(|range| self.wgsl[range].lines().next()).unwrap_or_default();
        first_line.split_once(UNROLL_MARK).map(|(_, count)| format!("#pragma unroll{count}\n")).unwrap_or_default()
    }
}
