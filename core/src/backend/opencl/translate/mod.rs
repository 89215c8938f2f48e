//! Translates a kernel from WGSL to OpenCL C, by way of naga's intermediate representation.
//!
//! It takes only the part of WGSL that the kernels use, and fails on anything else. OpenCL C has no variables at module
//! scope, so each function gets a pointer to those that it uses. A kernel can steer the translation in two ways:
//!
//! - A loop whose first line ends in `// unroll` or `// unroll N` gets that pragma.
//! - A function `NAME` gets its body from prelude.cl, if that defines a macro `NATIVE_NAME` for it.
//!
//! An index into workgroup memory that is a function's argument plus an offset must not wrap around.

mod expressions;
mod statements;
mod types;

use naga::{
    AddressSpace, ArraySize, Binding, BuiltIn, Function, GlobalVariable, Module, TypeInner,
    valid::{Capabilities, FunctionInfo, ModuleInfo, ValidationFlags, Validator},
};

use self::{expressions::Scope, types::Translated};
use crate::backend::gpu::KernelSource;

const PRELUDE: &str = include_str!("../kernels/prelude.cl");

/// Returns the whole program. Its kernel takes the uniform arguments as a `uint8`, and then the buffers in order.
pub(super) fn translate(source: &KernelSource) -> Translated {
    let wgsl = source.wgsl();
    let module = naga::front::wgsl::parse_str(&wgsl).map_err(|error| error.emit_to_string(&wgsl))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::FLOAT64);
    let info = validator.validate(&module).map_err(|error| error.emit_to_string(&wgsl))?;
    let translator = Translator { module: &module, info: &info, wgsl: &wgsl };

    let mut program = PRELUDE.to_owned() + &types::definitions(&module);
    // naga lists every function after those that it calls, as C needs.
    for (handle, function) in module.functions.iter() {
        program += &translator.function(function, &info[handle])?;
    }
    Ok(program + &translator.kernel(source)?)
}

struct Translator<'a> {
    module: &'a Module,
    info: &'a ModuleInfo,
    wgsl: &'a str,
}

impl Translator<'_> {
    fn body(&self, function: &Function, function_info: &FunctionInfo) -> Translated {
        statements::body(Scope::of_function(self.module, self.info, function, function_info), function, self.wgsl)
    }

    /// Declares the pointer through which a variable at module scope is reached.
    fn pointer_to(&self, global: &GlobalVariable) -> String {
        let pointee = match self.module.types[global.ty].inner {
            TypeInner::Array { base, size: ArraySize::Dynamic, .. } => base,
            _ => global.ty,
        };
        let pointee = types::name_of(self.module, pointee);
        format!("{} {pointee} *", types::qualifier(global.space))
    }

    fn function(&self, function: &Function, function_info: &FunctionInfo) -> Translated {
        let globals = expressions::used_globals(self.module, function_info);
        let mut parameters =
            Vec::from_iter(globals.map(|global| self.pointer_to(global) + &types::identifier(&global.name)));
        let mut arguments = Vec::new();
        for (index, argument) in function.arguments.iter().enumerate() {
            parameters.push(format!("{} a{index}", types::name_of(self.module, argument.ty)));
            arguments.push(format!("a{index}"));
        }
        let result = function.result.as_ref().map_or("void".into(), |result| types::name_of(self.module, result.ty));
        let native = format!("NATIVE_{}", function.name.as_deref().unwrap_or_default().to_uppercase());
        let body = if PRELUDE.contains(&format!("#define {native}(")) {
            format!("return convert_{result}({native}({}));\n", arguments.join(", "))
        } else {
            self.body(function, function_info)?
        };
        Ok(format!("FUNCTION {result} {}({}) {{\n{body}}}\n", types::identifier(&function.name), parameters.join(", ")))
    }

    fn kernel(&self, source: &KernelSource) -> Translated {
        let function = &self.module.entry_points.first().ok_or("it has no entry point")?.function;
        let unused = (1..=source.writes.len()).map(|binding| format!("global void *unused{binding}"));
        let mut parameters = Vec::from_iter(["uint8 words".to_owned()].into_iter().chain(unused));
        let mut opening = String::new();
        for (_, global) in self.module.global_variables.iter() {
            let name = types::identifier(&global.name);
            let pointer = self.pointer_to(global);
            if let (AddressSpace::Storage { .. }, Some(resource)) = (global.space, &global.binding) {
                parameters[resource.binding as usize] = format!("{pointer}restrict {name}");
                continue;
            }
            let own_type = types::name_of(self.module, global.ty);
            opening += &match global.space {
                AddressSpace::Uniform => format!("UNIFORM({own_type}, {name}, words);\n"),
                AddressSpace::WorkGroup => format!("local {own_type} {name}[1];\n"),
                _ => format!("{own_type} {name}[1] = {{{}}};\n", types::zero(self.module, global.ty)),
            };
        }
        for (index, argument) in function.arguments.iter().enumerate() {
            let value = match argument.binding {
                Some(Binding::BuiltIn(BuiltIn::LocalInvocationIndex)) => "get_local_id(0)",
                Some(Binding::BuiltIn(BuiltIn::WorkGroupId)) => "(uint3)((uint)get_group_id(0), 0, 0)",
                Some(Binding::BuiltIn(BuiltIn::GlobalInvocationId)) => "(uint3)((uint)get_global_id(0), 0, 0)",
                ref other => return types::unsupported(other),
            };
            opening += &format!("const {} a{index} = {value};\n", types::name_of(self.module, argument.ty));
        }
        let KernelSource { name, threads, .. } = source;
        let body = self.body(function, self.info.get_entry_point(0))?;
        Ok(format!("KERNEL({threads}) {name}({}) {{\n{opening}{body}}}\n", parameters.join(", ")))
    }
}
