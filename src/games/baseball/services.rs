//! What new ballgames are set up with.

use std::sync::Arc;

use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::store::RatingsCache;
use crate::rules::pseudo::Moderation;
use crate::store::Store;

pub struct BaseballServices {
    pub charts: Arc<Charts>,
    pub ratings: RatingsCache,
    pub store: Store,
    pub moderation: Arc<Moderation>,
}
