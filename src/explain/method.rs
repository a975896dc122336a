//! The methods that a lesson can teach by, each with a picture of its own.

use strum::{IntoStaticStr, VariantArray};

use crate::fact::FactSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    NumberLine,
    TenFrame,
    Doubles,
    PartWhole,
    TensAndOnes,
    Columns,
    Sharing,
}

/// Where help starts from: the lesson's method, and then the facts that the child has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Approach {
    pub method: Option<Method>,
    pub known: FactSet,
}

impl Method {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl From<FactSet> for Approach {
    fn from(known: FactSet) -> Self {
        Self { method: None, known }
    }
}
