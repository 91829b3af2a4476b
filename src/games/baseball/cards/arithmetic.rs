//! The small sums that the estimates share.

/// A share that is 0 when there was nothing to share.
pub fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// `count` in `trials`, as if there had been `weight` more trials at the `usual` rate.
pub fn shrunk(count: f64, trials: f64, usual: f64, weight: f64) -> f64 {
    (count + usual * weight) / (trials + weight)
}

pub fn nearest(value: f64) -> i32 {
    value.round() as i32
}
