//! A macro for enums whose values users type by name, in options and settings files.

/// Declares the enum, and gives it `ALL`, `name`, `Display` and a `FromStr` that ignores case.
macro_rules! named_enum {
    ($(#[$doc:meta])* pub enum $type:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$value_doc])* $value,)*
        }

        impl $type {
            /// Every value, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// The value's name in lower case, which [`FromStr`](std::str::FromStr) parses.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(name));
                let unknown = || format!("`{name}` is not one of {}", [$($name),*].join(", "));
                found.copied().ok_or_else(|| $crate::Error::Invalid(unknown()))
            }
        }
    };
}
