mod gradients;
mod policy_gradients;
mod q_learning;
mod setup;
mod training;
