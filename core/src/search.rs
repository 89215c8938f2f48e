//! A search, which is a cascade or a network together with its parameters.

use std::ops::Deref;

use crate::{Cascade, Model, ModelParams, Params, filter::Filter};

/// What a [`Detector`](crate::Detector) searches with: a [`Cascade`] or a [`Model`].
pub trait Classifier {
    /// Its parameters: [`Params`] for a cascade, and [`ModelParams`] for a network.
    type Params;

    /// Pairs it with its parameters. That is cheap, because clones share their tables.
    fn with_params(&self, params: &Self::Params) -> Search;
}

impl Classifier for Cascade {
    type Params = Params;

    fn with_params(&self, params: &Params) -> Search {
        Search::Cascade(self.clone(), params.clone())
    }
}

impl Classifier for Model {
    type Params = ModelParams;

    fn with_params(&self, params: &ModelParams) -> Search {
        Search::Model(self.clone(), params.clone())
    }
}

/// A classifier can be behind a reference, an `Arc` or any other pointer.
impl<Pointer: Deref<Target: Classifier>> Classifier for Pointer {
    type Params = <Pointer::Target as Classifier>::Params;

    fn with_params(&self, params: &Self::Params) -> Search {
        self.deref().with_params(params)
    }
}

/// A classifier of either kind with its parameters, for a program that learns the kind only when it runs.
#[derive(Clone, Debug)]
pub enum Search {
    /// A Haar or LBP cascade.
    Cascade(Cascade, Params),
    /// A neural network.
    Model(Model, ModelParams),
}

impl Search {
    /// Makes it filter each frame first.
    #[must_use]
    pub fn filters(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        match self {
            Self::Cascade(cascade, params) => Self::Cascade(cascade, params.filters(filters)),
            Self::Model(model, params) => Self::Model(model, params.filters(filters)),
        }
    }
}
