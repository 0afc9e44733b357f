//! The one error type: a message for a person, and a kind for a program.

use std::fmt::{self, Display};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, as a message that names the place, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: Kind,
    message: String,
    is_fault: bool,
    cause: Option<Cause>,
}

/// It is only handed back, so no panic can leave it half changed.
#[derive(Clone, Debug)]
struct Cause(Arc<AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>>);

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Cause {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    BadInput,
    Failed,
    /// The lab ran out of files, threads or memory.
    Shortage,
    Stopped,
}

impl Error {
    /// The request itself is wrong, and will fail again until it is changed.
    pub fn input(message: impl Into<String>) -> Self {
        Self::new(Kind::BadInput, message.into())
    }

    /// A sound request could not be carried out.
    pub fn failed(message: impl Into<String>) -> Self {
        Self::new(Kind::Failed, message.into())
    }

    /// Carries an agent's own error through the lab, to come back as the [`source`](std::error::Error::source).
    #[must_use]
    pub fn caused_by(mut self, cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.cause = Some(Cause(Arc::new(AssertUnwindSafe(Box::new(cause)))));
        self
    }

    /// Whether the request was at fault, rather than the machine or an agent.
    pub fn is_bad_input(&self) -> bool {
        self.kind == Kind::BadInput
    }

    /// Whether the work ended early because its [`Stop`](crate::Stop) was requested.
    pub fn is_stopped(&self) -> bool {
        self.kind == Kind::Stopped
    }

    pub(crate) fn stopped() -> Self {
        Self::new(Kind::Stopped, "stopped on request".into())
    }

    /// The lab itself lacks what it needs, such as a free file descriptor. No agent is to blame.
    pub(crate) fn shortage(message: impl Into<String>) -> Self {
        Self::new(Kind::Shortage, message.into())
    }

    fn new(kind: Kind, message: String) -> Self {
        Self {
            kind,
            message,
            is_fault: false,
            cause: None,
        }
    }

    /// Blames it on the agent that was asked for a card, which may then forfeit its game.
    ///
    /// A stop and a shortage are the lab's own, and stay unblamed.
    pub(crate) fn into_fault(mut self) -> Self {
        self.is_fault = !matches!(self.kind, Kind::Stopped | Kind::Shortage);
        self
    }

    pub(crate) fn is_fault(&self) -> bool {
        self.is_fault
    }

    /// Puts further advice after the message.
    pub(crate) fn and(mut self, advice: impl Display) -> Self {
        self.message = format!("{}. {advice}", self.message);
        self
    }

    /// Puts the place of the fault before the message.
    pub(crate) fn at(mut self, place: impl Display) -> Self {
        let place = place.to_string();
        if !place.is_empty() {
            self.message = format!("{place}: {}", self.message);
        }
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        let Cause(cause) = self.cause.as_ref()?;
        Some(&*cause.0)
    }
}

/// Returns a bad-input error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::support::error::Error::input(format!($($message)*)))
    };
}
pub(crate) use refuse;
