use super::spelled;

spelled! {
    /// A job in a lineup, in the scorer's order. The first nine are places in the field.
    #[derive(Default)]
    "a position", Position {
        #[default]
        Pitcher = "P",
        Catcher = "C",
        FirstBase = "1B",
        SecondBase = "2B",
        ThirdBase = "3B",
        Shortstop = "SS",
        LeftField = "LF",
        CenterField = "CF",
        RightField = "RF",
        DesignatedHitter = "DH",
        PinchHitter = "PH",
        PinchRunner = "PR",
    }
}

impl Position {
    pub const FIELD: &[Self] = Self::ALL.split_at(9).0;
    /// The battery and the four infielders.
    pub const INFIELD: &[Self] = Self::FIELD.split_at(6).0;
    pub const OUTFIELD: &[Self] = Self::FIELD.split_at(6).1;

    pub fn is_in_the_field(self) -> bool {
        self <= Self::RightField
    }

    pub fn is_outfield(self) -> bool {
        Self::OUTFIELD.contains(&self)
    }

    pub fn is_pinch(self) -> bool {
        self >= Self::PinchHitter
    }

    /// His chances out of 108 on a pitcher's card. They add up to 30.
    pub fn x_chances(self) -> u8 {
        [2, 3, 2, 6, 3, 7, 2, 3, 2, 0, 0, 0][self as usize]
    }
}
