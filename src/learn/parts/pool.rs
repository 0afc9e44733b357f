//! Earlier versions of a learner, kept as its opponents so that it does not forget how to beat them.

use crate::game::{Card, Position};
use crate::learn::model::{Archive, Model, Parameters, Scratch};
use crate::support::settings::IdleKey;
use crate::support::{PerThread, Result, Seed, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PoolSettings {
    /// Snapshots of itself, spread evenly over the training, that it keeps as opponents. 0 keeps none.
    #[schemars(range(max = 100))]
    pub pool: u32,
    /// The share of games that it plays against one of them.
    #[schemars(range(min = 0, max = 1))]
    pub pool_share: f64,
}

impl Default for PoolSettings {
    fn default() -> Self {
        Self {
            pool: 0,
            pool_share: 0.2,
        }
    }
}

impl PoolSettings {
    pub fn idle_keys(self) -> Vec<IdleKey> {
        [
            IdleKey::when(self.pool == 0, "pool_share", "has no effect with pool = 0"),
            IdleKey::when(
                self.pool > 0 && self.pool_share == 0.0,
                "pool",
                "has no effect with pool_share = 0",
            ),
        ]
        .concat()
    }
}

pub struct Pool {
    settings: PoolSettings,
    members: Vec<Model>,
    scratch: PerThread<Scratch>,
}

impl Pool {
    pub fn new(settings: PoolSettings) -> Self {
        Self {
            settings,
            members: Vec::new(),
            scratch: PerThread::default(),
        }
    }

    /// Whether it takes another member when this share of the training is done.
    pub fn is_due(&self, progress: f64) -> bool {
        let (size, members) = (self.settings.pool as usize, self.members.len());
        members < size && progress * (size + 1) as f64 >= (members + 1) as f64
    }

    pub fn add(&mut self, model: Model) {
        self.members.push(model);
    }

    /// The member that plays the game of this seed, if any does.
    pub fn draw(&self, seed: impl FnOnce() -> Seed) -> Option<&dyn Parameters> {
        if self.members.is_empty() {
            return None;
        }
        let mut stream = seed().stream();
        let member = &self.members[stream.below(self.members.len())];
        stream
            .chance(self.settings.pool_share)
            .then_some(&*member.parameters)
    }

    /// A member plays bare.
    pub fn choose(
        &self,
        member: &dyn Parameters,
        position: &Position,
        stream: &mut Stream,
    ) -> Option<Card> {
        self.scratch
            .with(|scratch| member.best_card(position, scratch, stream))
    }

    pub fn store(&self, archive: &mut Archive) {
        for (index, member) in self.members.iter().enumerate() {
            archive.put_list(&format!("pool.{index}"), member.to_bytes());
        }
    }

    /// Each member must be of the same kind as `like`, and for the same board.
    pub fn restore(&mut self, archive: &Archive, like: &Model) -> Result<()> {
        self.members.clear();
        for index in 0..archive
            .names()
            .filter(|name| name.starts_with("pool."))
            .count()
        {
            let member = Model::from_bytes(&archive.get_list(&format!("pool.{index}"))?)?;
            if member.kind() != like.kind() || member.check_fits(like.rules()).is_err() {
                return Err(archive.damaged("its pool does not fit the training"));
            }
            self.members.push(member);
        }
        Ok(())
    }
}
