//! The one error type: a message for a person, and a kind for a program.

use std::fmt::{self, Display};

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, as a message that names the place, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    bad_input: bool,
    message: String,
}

impl Error {
    /// The request itself is wrong, and will fail again until it is changed.
    pub fn input(message: impl Into<String>) -> Self {
        Self { bad_input: true, message: message.into() }
    }

    /// A sound request could not be carried out.
    pub fn failed(message: impl Into<String>) -> Self {
        Self { bad_input: false, message: message.into() }
    }

    /// Whether the request was at fault, rather than the machine or an agent.
    pub fn is_bad_input(&self) -> bool {
        self.bad_input
    }

    /// Puts the place of the fault before the message.
    pub(crate) fn at(self, place: impl Display) -> Self {
        let place = place.to_string();
        if place.is_empty() {
            return self;
        }
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns a bad-input error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error::input(format!($($message)*)))
    };
}
pub(crate) use refuse;
