//! Names WGSL's types in OpenCL C.
//!
//! A `bool` is an `int` that is 0 or 1, in a vector too. An array or a matrix is wrapped in a struct, whose one member is
//! `at`, so that it can be copied and returned.

use std::fmt::Debug;

use naga::{AddressSpace, ArraySize, Handle, Module, Scalar, ScalarKind, StorageAccess, Type, TypeInner};

/// Some OpenCL C, or the reason why there is none.
pub type Translated = Result<String, String>;

pub fn unsupported(what: impl Debug) -> Translated {
    Err(format!("the translator to OpenCL C does not take {what:?}"))
}

/// Returns a name of the kernel's own, changed so that it cannot be one of OpenCL's.
pub fn identifier(name: &Option<String>) -> String {
    format!("{}_", name.as_deref().unwrap_or_default())
}

pub fn qualifier(space: AddressSpace) -> &'static str {
    match space {
        AddressSpace::Storage { access } if access.contains(StorageAccess::STORE) => "global",
        AddressSpace::Storage { .. } => "global const",
        AddressSpace::WorkGroup => "local",
        _ => "private",
    }
}

pub fn scalar(scalar: Scalar) -> &'static str {
    match scalar.kind {
        ScalarKind::Uint => "uint",
        ScalarKind::Float if scalar == Scalar::F64 => "double",
        ScalarKind::Float => "float",
        _ => "int",
    }
}

/// Returns the name of a scalar or a vector that has the shape of `like`, and elements of another type.
pub fn shaped(element: &str, like: &TypeInner) -> String {
    match *like {
        TypeInner::Vector { size, .. } => format!("{element}{}", size as u8),
        _ => element.to_owned(),
    }
}

/// Returns the element type and the length of a matrix, or of an array whose length is fixed.
pub fn elements(module: &Module, inner: &TypeInner) -> Option<(TypeInner, u32)> {
    match *inner {
        TypeInner::Array { base, size: ArraySize::Constant(length), .. } => {
            Some((module.types[base].inner.clone(), length.get()))
        }
        TypeInner::Matrix { columns, rows, scalar } => Some((TypeInner::Vector { size: rows, scalar }, columns.into())),
        _ => None,
    }
}

pub fn name_of(module: &Module, handle: Handle<Type>) -> String {
    name(module, &module.types[handle].inner)
}

pub fn name(module: &Module, inner: &TypeInner) -> String {
    if let Some((element, length)) = elements(module, inner) {
        return format!("{}_times{length}", name(module, &element));
    }
    match *inner {
        TypeInner::Scalar(element) | TypeInner::Atomic(element) | TypeInner::Vector { scalar: element, .. } => {
            shaped(scalar(element), inner)
        }
        TypeInner::Pointer { base, space } => format!("{} {} *", qualifier(space), name_of(module, base)),
        _ => module
            .types
            .iter()
            .find(|(_, known)| known.inner == *inner)
            .map(|(_, known)| identifier(&known.name))
            .unwrap_or_default(),
    }
}

/// Defines every struct, array and matrix.
pub fn definitions(module: &Module) -> String {
    let member = |member: &naga::StructMember| match module.types[member.ty].inner {
        // An array of unknown length can only be the last member, where C compilers allow indices beyond its length.
        TypeInner::Array { base, size: ArraySize::Dynamic, .. } => {
            format!("{} {}[1]; ", name_of(module, base), identifier(&member.name))
        }
        _ => format!("{} {}; ", name_of(module, member.ty), identifier(&member.name)),
    };
    let mut definitions = Vec::new();
    for (_, Type { inner, .. }) in module.types.iter() {
        let members = match (inner, elements(module, inner)) {
            (TypeInner::Struct { members, .. }, _) => members.iter().map(member).collect(),
            (_, Some((element, length))) => format!("{} at[{length}]; ", name(module, &element)),
            _ => continue,
        };
        let definition = format!("typedef struct {{ {members}}} {};\n", name(module, inner));
        if !definitions.contains(&definition) {
            definitions.push(definition);
        }
    }
    definitions.concat()
}

/// Returns a value of a type, given its components.
pub fn compose(module: &Module, inner: &TypeInner, components: &[String]) -> String {
    let name = name(module, inner);
    let components = components.join(", ");
    match inner {
        TypeInner::Struct { .. } => format!("(({name}){{{components}}})"),
        TypeInner::Array { .. } | TypeInner::Matrix { .. } => format!("(({name}){{{{{components}}}}})"),
        _ => format!("(({name})({components}))"),
    }
}

pub fn zero(module: &Module, handle: Handle<Type>) -> String {
    zero_of(module, &module.types[handle].inner)
}

fn zero_of(module: &Module, inner: &TypeInner) -> String {
    let components = match (inner, elements(module, inner)) {
        (TypeInner::Struct { members, .. }, _) => members.iter().map(|member| zero(module, member.ty)).collect(),
        (_, Some((element, length))) => vec![zero_of(module, &element); length as usize],
        _ => vec!["0".to_owned()],
    };
    compose(module, inner, &components)
}
