//! Refusing what was typed, so that its form is given back.

use crate::app::{Error, Objection};
use crate::school::Name;
use crate::text::Message;

pub fn unfit(why: Message) -> Error {
    Objection::Input(why).into()
}

pub fn name_from(typed: &str) -> Result<Name, Error> {
    Name::new(typed).map_err(unfit)
}
