//! Words that help with a sum, and what goes with them.

use super::Picture;
use crate::text::Message;
use crate::twelve::expression::Expression;

#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub message: Message,
    pub picture: Option<Picture>,
    /// The steps that it works out for the child.
    pub done: Vec<Expression>,
    /// The step that it leaves to them. Their next line may be the answer to this.
    pub asks: Option<Expression>,
}

impl Help {
    pub fn asking(self, step: Expression) -> Self {
        Self { asks: Some(step), ..self }
    }

    pub fn showing(self, picture: Option<Picture>) -> Self {
        Self { picture, ..self }
    }

    pub fn after(self, words: Message) -> Self {
        Self { message: words.then(self.message), ..self }
    }

    pub fn then(self, words: Message) -> Self {
        Self { message: self.message.then(words), ..self }
    }
}

impl From<Message> for Help {
    fn from(message: Message) -> Self {
        Self { message, picture: None, done: Vec::new(), asks: None }
    }
}
