//! Declares a network's inputs and layers by name.

/// A struct of `f32` features. The order of its fields is the order of a network's inputs, and so part of the model
/// format: add new ones only at the end of a layer's inputs, where a migration can give them weights of zero.
macro_rules! features {
    ($(#[$about:meta])* $visibility:vis struct $name:ident { $($(#[$doc:meta])* $field:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Default)]
        $visibility struct $name {
            $($(#[$doc])* pub $field: f32,)*
        }

        impl $name {
            pub const COUNT: usize = [$(stringify!($field)),*].len();

            #[inline(always)]
            pub fn values(self) -> [f32; Self::COUNT] {
                [$(self.$field),*]
            }
        }
    };
}

/// An enum of a network's dense layers, in the order in which they are stored, each with its inputs and outputs.
macro_rules! layers {
    (|$($width:ident),*| $($name:ident: $inputs:expr => $outputs:expr,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Layer {
            $($name,)*
        }

        impl Layer {
            /// Each layer's inputs and outputs.
            pub fn shapes($($width: usize),*) -> Vec<(usize, usize)> {
                vec![$(($inputs, $outputs)),*]
            }
        }

        impl From<Layer> for usize {
            fn from(layer: Layer) -> usize {
                layer as usize
            }
        }
    };
}

pub(crate) use {features, layers};
