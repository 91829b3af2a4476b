//! The whole numbers of a team's table, and their limits.

use crate::games::baseball::rules::team::{
    Arm, D20Number, Endurance, ErrorRating, Hold, Range, Running,
};

pub trait Whole: TryFrom<i32> {
    /// The least and the most that it can be.
    const LIMITS: (i32, i32);
}

macro_rules! ratings {
    ($($rating:ty),*) => {$(
        impl Whole for $rating {
            const LIMITS: (i32, i32) = (Self::clamped(i32::MIN).get(), Self::clamped(i32::MAX).get());
        }
    )*};
}
ratings!(Arm, D20Number, Endurance, ErrorRating, Hold, Range, Running);

impl Whole for u8 {
    const LIMITS: (i32, i32) = (0, Self::MAX as i32);
}

impl Whole for u16 {
    const LIMITS: (i32, i32) = (0, Self::MAX as i32);
}

impl Whole for u32 {
    const LIMITS: (i32, i32) = (0, i32::MAX);
}
