//! Translates expressions. One whose type is a pointer becomes the place that it points to.

use naga::{
    AddressSpace, ArraySize, BinaryOperator, Expression, Function, GlobalVariable, Handle, Literal, MathFunction,
    Module, RelationalFunction, Scalar, ScalarKind, TypeInner, UnaryOperator,
    valid::{FunctionInfo, ModuleInfo},
};

use super::types::{self, Translated, shaped, unsupported};

type Value = Handle<Expression>;

/// Yields the variables at module scope that a function or its callees use.
pub fn used_globals<'a>(module: &'a Module, info: &'a FunctionInfo) -> impl Iterator<Item = &'a GlobalVariable> {
    module.global_variables.iter().filter(|(handle, _)| !info[*handle].is_empty()).map(|(_, global)| global)
}

/// The expressions of one function, or else those of the module's constants.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub module: &'a Module,
    pub info: &'a ModuleInfo,
    function: Option<(&'a Function, &'a FunctionInfo)>,
}

impl<'a> Scope<'a> {
    pub fn of_function(
        module: &'a Module,
        info: &'a ModuleInfo,
        function: &'a Function,
        own: &'a FunctionInfo,
    ) -> Self {
        Self { module, info, function: Some((function, own)) }
    }

    fn expression(&self, value: Value) -> &'a Expression {
        &self.function.map_or(&self.module.global_expressions, |(function, _)| &function.expressions)[value]
    }

    pub fn type_of(&self, value: Value) -> &'a TypeInner {
        self.function.map_or_else(|| &self.info[value], |(_, info)| &info[value].ty).inner_with(&self.module.types)
    }

    /// Returns true if the value is kept in a constant, because it depends on when it is computed or is used again.
    pub fn is_kept(&self, value: Value) -> bool {
        let expression = self.expression(value);
        let is_shared = self.function.is_some_and(|(_, info)| info[value].ref_count > 1);
        match expression {
            Expression::Load { .. } | Expression::CallResult(_) | Expression::AtomicResult { .. } => true,
            Expression::WorkGroupUniformLoadResult { .. } => true,
            _ => is_shared && !expression.needs_pre_emit() && self.type_of(value).pointer_space().is_none(),
        }
    }

    /// Returns the code that stands for a value once it has been computed.
    pub fn value(&self, value: Value) -> Translated {
        if self.is_kept(value) { Ok(format!("e{}", value.index())) } else { self.computation(value) }
    }

    pub fn computation(&self, value: Value) -> Translated {
        let own_type = self.type_of(value);
        Ok(match *self.expression(value) {
            Expression::Literal(Literal::Bool(flag)) => u8::from(flag).to_string(),
            Expression::Literal(Literal::U32(number)) => format!("{number}u"),
            Expression::Literal(Literal::I32(number)) => format!("((int){number})"),
            Expression::Literal(Literal::F32(number)) => format!("({number:e}f)"),
            Expression::Literal(Literal::F64(number)) => format!("({number:e})"),
            Expression::Constant(constant) => {
                Self { function: None, ..*self }.value(self.module.constants[constant].init)?
            }
            Expression::ZeroValue(zero_type) => types::zero(self.module, zero_type),
            Expression::Compose { ref components, .. } => {
                types::compose(self.module, own_type, &self.values(components)?)
            }
            Expression::Splat { value, .. } => types::compose(self.module, own_type, &[self.value(value)?]),
            Expression::Swizzle { size, vector, pattern } => {
                let lanes = String::from_iter(pattern[..size as usize].iter().map(|&lane| (lane as u8).to_string()));
                format!("{}.s{lanes}", self.value(vector)?)
            }
            Expression::AccessIndex { base, index } => match self.pointee(base) {
                TypeInner::Vector { .. } => format!("{}.s{index}", self.value(base)?),
                TypeInner::Struct { members, .. } => {
                    format!("{}.{}", self.value(base)?, types::identifier(&members[index as usize].name))
                }
                _ => format!("{}[{index}]", self.first_element(base)?),
            },
            Expression::Access { base, index } => match (self.pointee(base), self.type_of(base).pointer_space()) {
                (TypeInner::Vector { scalar, .. }, Some(space)) => {
                    let lane = format!("{} {}", types::qualifier(space), types::scalar(scalar));
                    format!("(({lane} *)&{})[{}]", self.value(base)?, self.value(index)?)
                }
                (TypeInner::Vector { .. }, None) => format!("LANE({}, {})", self.value(base)?, self.value(index)?),
                (_, Some(AddressSpace::WorkGroup)) => self.workgroup_element(base, index)?,
                _ => format!("{}[{}]", self.first_element(base)?, self.value(index)?),
            },
            Expression::FunctionArgument(index) if own_type.pointer_space().is_some() => format!("(*a{index})"),
            Expression::FunctionArgument(index) => format!("a{index}"),
            Expression::LocalVariable(local) => format!("v{}", local.index()),
            Expression::GlobalVariable(global) => {
                let name = types::identifier(&self.module.global_variables[global].name);
                if self.has_unknown_length(value) { name } else { format!("(*{name})") }
            }
            Expression::Load { pointer } => self.value(pointer)?,
            Expression::Unary { op: UnaryOperator::Negate, expr } => format!("(-{})", self.value(expr)?),
            Expression::Unary { op: UnaryOperator::BitwiseNot, expr } => format!("(~{})", self.value(expr)?),
            Expression::Unary { op: UnaryOperator::LogicalNot, expr } => format!("({} ^ 1)", self.value(expr)?),
            Expression::Binary { op, left, right } => self.binary(own_type, op, left, right)?,
            Expression::Select { condition, accept, reject } => self.select(own_type, condition, accept, reject)?,
            Expression::Relational { fun: RelationalFunction::All, argument } => {
                format!("all(-{})", self.value(argument)?)
            }
            Expression::Relational { fun: RelationalFunction::Any, argument } => {
                format!("any(-{})", self.value(argument)?)
            }
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                self.math(fun, &Vec::from_iter([arg].into_iter().chain(arg1).chain(arg2)))?
            }
            Expression::As { expr, kind, convert } if kind != ScalarKind::Bool => {
                let way = if convert.is_some() { "convert" } else { "as" };
                format!("{way}_{}({})", types::name(self.module, own_type), self.value(expr)?)
            }
            ref other => unsupported(other)?,
        })
    }

    fn values(&self, values: &[Value]) -> Result<Vec<String>, String> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    /// Returns the type that a value points to, or its own if it is no pointer.
    fn pointee(&self, value: Value) -> TypeInner {
        let own_type = self.type_of(value);
        own_type
            .pointer_base_type()
            .map_or_else(|| own_type.clone(), |base| base.inner_with(&self.module.types).clone())
    }

    fn has_unknown_length(&self, value: Value) -> bool {
        matches!(self.pointee(value), TypeInner::Array { size: ArraySize::Dynamic, .. })
    }

    fn first_element(&self, array: Value) -> Translated {
        Ok(self.value(array)? + if self.has_unknown_length(array) { "" } else { ".at" })
    }

    /// Moves the pointer first if the index is an argument plus an offset. Otherwise the compiler must make each such
    /// sum on its own, in case it wraps around, and the scan takes a third longer.
    fn workgroup_element(&self, array: Value, index: Value) -> Translated {
        let first = self.first_element(array)?;
        if let Expression::Binary { op: BinaryOperator::Add, left, right } = *self.expression(index)
            && let Expression::FunctionArgument(_) = self.expression(left)
        {
            return Ok(format!("({first} + {})[{}]", self.value(left)?, self.value(right)?));
        }
        Ok(format!("{first}[{}]", self.value(index)?))
    }

    fn binary(&self, own_type: &TypeInner, operator: BinaryOperator, left: Value, right: Value) -> Translated {
        use BinaryOperator::*;
        let symbol = naga::back::binary_operation_str(operator);
        let [a, b] = [self.value(left)?, self.value(right)?];
        Ok(match (operator, own_type) {
            (_, TypeInner::Matrix { .. }) => unsupported("arithmetic on a matrix")?,
            // OpenCL gives -1 for each lane that is true, in integers as wide as the operands.
            (Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual, TypeInner::Vector { .. }) => {
                format!("(-convert_{}({a} {symbol} {b}))", shaped("int", own_type))
            }
            // Signed integers wrap around in WGSL, and must not overflow in C.
            (Add | Subtract | Multiply, _) if own_type.scalar() == Some(Scalar::I32) => {
                let [left, right] = [left, right].map(|operand| shaped("uint", self.type_of(operand)));
                format!("as_{}(as_{left}({a}) {symbol} as_{right}({b}))", shaped("int", own_type))
            }
            _ => format!("({a} {symbol} {b})"),
        })
    }

    fn select(&self, own_type: &TypeInner, condition: Value, accept: Value, reject: Value) -> Translated {
        let [choice, accept, reject] = [self.value(condition)?, self.value(accept)?, self.value(reject)?];
        if let TypeInner::Scalar(_) = self.type_of(condition) {
            return Ok(format!("({choice} ? {accept} : {reject})"));
        }
        let mask = shaped(if own_type.scalar() == Some(Scalar::F64) { "long" } else { "int" }, own_type);
        Ok(format!("select({reject}, {accept}, convert_{mask}(-{choice}))"))
    }

    fn math(&self, function: MathFunction, arguments: &[Value]) -> Translated {
        use MathFunction::*;
        let operand = self.type_of(arguments[0]);
        let is_float = operand.scalar_kind() == Some(ScalarKind::Float);
        let is_single = operand.scalar() == Some(Scalar::F32);
        let name = match function {
            Abs if is_float => "fabs",
            Min if is_float => "fmin",
            Max if is_float => "fmax",
            // WGSL promises no more accuracy than these have.
            Sqrt if is_single => "native_sqrt",
            InverseSqrt if is_single => "native_rsqrt",
            Abs => "MAGNITUDE",
            Min => "min",
            Max => "max",
            Clamp => "clamp",
            Floor => "floor",
            Round => "rint",
            Sqrt => "sqrt",
            Exp => "exp",
            Fma => "MULTIPLY_ADD",
            Dot => "DOT",
            CountOneBits => "popcount",
            CountLeadingZeros => "clz",
            FirstLeadingBit if operand.scalar() == Some(Scalar::U32) => "FIRST_LEADING_BIT",
            other => return unsupported(other),
        };
        Ok(format!("{name}({})", self.values(arguments)?.join(", ")))
    }
}
