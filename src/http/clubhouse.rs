//! What new ballgames are set up with.

use std::sync::Arc;

use crate::games::baseball::charts::Charts;
use crate::store::baseball::RatingsCache;

pub struct Clubhouse {
    pub charts: Arc<Charts>,
    pub ratings: RatingsCache,
}
