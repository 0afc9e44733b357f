//! A trained model, and its file.

use super::archive::Archive;
use super::assistance::Assistance;
use super::kind::Kind;
use super::network::{Head, Network};
use super::parameters::Parameters;
use super::table::Table;
use super::{migrate, rule};
use crate::game::Rules;
use crate::support::{Error, Result, limits};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::sync::Arc;

/// The version of model files.
pub(super) const FORMAT: u32 = 3;

/// A trained table, rule of thumb or network. A clone shares the weights.
///
/// [`model_agent`](crate::model_agent) makes it play.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) origin: Origin,
    pub(crate) parameters: Arc<dyn Parameters>,
}

/// How a model came to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub method: String,
    /// The rules of its largest training board.
    pub rules: Rules,
    pub games: u64,
    /// With those of every model that it went on from, in any experiment.
    pub total_games: u64,
    /// Its values shrink towards one half by this factor for each move until the end.
    pub discount: f32,
    #[serde(rename = "solver_assisted")]
    pub assistance: Assistance,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    kind: Kind,
    #[serde(flatten)]
    origin: Origin,
    /// Of a network.
    head: Option<Head>,
}

impl Model {
    /// Reads a model file.
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self> {
        let bytes = crate::support::files::read_bytes(path.as_ref(), limits::MODEL_BYTES)?;
        Self::from_bytes(&bytes).map_err(|error| error.at(path.as_ref().display()))
    }

    /// Writes a model file, which is whole or absent at all times.
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<()> {
        crate::support::files::write(path.as_ref(), self.to_bytes())
    }

    /// Reads the bytes of a model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (mut header, mut archive) = Archive::open(bytes, "model", FORMAT)?;
        migrate::model(&mut header, &mut archive)?;
        let header: Header = archive.read_header(header)?;
        let mut origin = header.origin;
        let damaged = |cause: Error| archive.damaged(cause);
        origin.rules = origin.rules.checked(limits::AGENT_CARDS).map_err(damaged)?;
        if !(0.0..=1.0).contains(&origin.discount) {
            return Err(archive.damaged("its discount is outside 0..1"));
        }
        let parameters: Arc<dyn Parameters> = match header.kind {
            Kind::Table => Arc::new(Table::restore(&archive)?),
            Kind::Rule => Arc::new(rule::restore(&archive)?),
            Kind::Network(architecture) => {
                architecture.check(origin.rules.cards).map_err(damaged)?;
                let network = Network::restore(architecture, origin.rules.cards, &archive)?;
                Arc::new(network.with_head(header.head.unwrap_or_default()))
            }
        };
        Ok(Self { origin, parameters })
    }

    /// The bytes of its file, in the safetensors format.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut archive = Archive::new("model", FORMAT);
        self.parameters.store(&mut archive);
        archive.seal(&Header {
            kind: self.kind(),
            origin: self.origin.clone(),
            head: self.parameters_as().map(Network::head),
        })
    }

    /// The rules of the largest board that it was trained on.
    pub fn rules(&self) -> &Rules {
        &self.origin.rules
    }

    /// Whether the solver had a part in its training.
    pub fn assistance(&self) -> Assistance {
        self.origin.assistance
    }

    pub(crate) fn kind(&self) -> Kind {
        self.parameters.kind()
    }

    /// Its parameters, if they are a `P`.
    pub(crate) fn parameters_as<P: Parameters>(&self) -> Option<&P> {
        (&*self.parameters as &dyn Any).downcast_ref()
    }

    pub(crate) fn check_fits(&self, rules: &Rules) -> Result<()> {
        self.kind().check_fits(self.rules(), rules)
    }
}
